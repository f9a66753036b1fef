/**
 * These classes are shared by every feature of the window. A card is data, which a {@link
 * mastermind.window.parts.CardWriter} writes and one view draws.
 */
@NullMarked
package mastermind.window.parts;

import org.jspecify.annotations.NullMarked;
