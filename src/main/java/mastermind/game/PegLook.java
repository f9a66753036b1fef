package mastermind.game;

/**
 * This record holds the name of one peg and its paint. The paint has a byte each for red, green and blue, or is
 * {@link #HOLE}.
 */
public record PegLook(String name, int paint) {
    /** This is the paint of an empty hole that is played as a peg. */
    public static final int HOLE = -1;

    public PegLook {
        if (name.isBlank() || paint < HOLE || paint > 0xffffff) {
            throw new IllegalArgumentException("no such peg: " + name + ", " + paint);
        }
    }
}
