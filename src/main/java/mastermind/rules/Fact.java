package mastermind.rules;

/**
 * A fact is one statement about the secret: that a slot holds or lacks a colour, or that a colour occurs at least or at
 * most so many times. A fact about a slot has -1 for its copies, and a fact about a count has -1 for its slot.
 */
public record Fact(Kind kind, int colour, int slot, int copies) {
    public enum Kind {
        HOLDS,
        LACKS,
        AT_LEAST,
        AT_MOST
    }

    private static final int NONE = -1;

    public static Fact holds(int slot, int colour) {
        return new Fact(Kind.HOLDS, colour, slot, NONE);
    }

    public static Fact lacks(int slot, int colour) {
        return new Fact(Kind.LACKS, colour, slot, NONE);
    }

    public static Fact atLeast(int colour, int copies) {
        return new Fact(Kind.AT_LEAST, colour, NONE, copies);
    }

    public static Fact atMost(int colour, int copies) {
        return new Fact(Kind.AT_MOST, colour, NONE, copies);
    }

    public static Fact in(int colour) {
        return atLeast(colour, 1);
    }

    public static Fact out(int colour) {
        return atMost(colour, 0);
    }

    public boolean isAboutSlot() {
        return slot != NONE;
    }

    public boolean isOut() {
        return kind == Kind.AT_MOST && copies == 0;
    }

    public Fact opposite() {
        return switch (kind) {
            case HOLDS -> lacks(slot, colour);
            case LACKS -> holds(slot, colour);
            case AT_LEAST -> atMost(colour, copies - 1);
            case AT_MOST -> atLeast(colour, copies + 1);
        };
    }

    /** Returns whether the other fact follows from this one alone, so directly that a proof needs no step for it. */
    public boolean implies(Fact other) {
        if (colour != other.colour) {
            return kind == Kind.HOLDS && other.kind == Kind.LACKS && slot == other.slot;
        }
        return switch (other.kind) {
            case HOLDS -> equals(other);
            case LACKS -> equals(other) || isOut();
            case AT_LEAST -> kind == Kind.HOLDS ? other.copies <= 1 : kind == other.kind && copies >= other.copies;
            case AT_MOST -> kind == other.kind && copies <= other.copies;
        };
    }

    public boolean isTrueOf(Code code) {
        return switch (kind) {
            case HOLDS -> code.colourAt(slot) == colour;
            case LACKS -> code.colourAt(slot) != colour;
            case AT_LEAST -> code.count(colour) >= copies;
            case AT_MOST -> code.count(colour) <= copies;
        };
    }
}
