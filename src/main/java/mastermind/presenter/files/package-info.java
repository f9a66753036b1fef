/** Opening, pasting, saving and copying games. */
@NullMarked
package mastermind.presenter.files;

import org.jspecify.annotations.NullMarked;
