/** Files: saves, settings and statistics. A fault is reported and survived; nothing that a user stored is overwritten unread. */
@NullMarked
package mastermind.store;

import org.jspecify.annotations.NullMarked;
