package mastermind.game;

/** What one peg is called, and its paint: red, green and blue in a byte each, or {@link #HOLE}. */
public record PegLook(String name, int paint) {
    /** The paint of an empty hole that is played as a peg. */
    public static final int HOLE = -1;

    public PegLook {
        if (name.isBlank() || paint < HOLE || paint > 0xffffff) {
            throw new IllegalArgumentException("no such peg: " + name + ", " + paint);
        }
    }
}
