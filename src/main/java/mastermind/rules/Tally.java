package mastermind.rules;

/** One count that a feedback states. */
public record Tally(Kind kind, int keys) {
    public enum Kind {
        BLACK,
        /** Key pegs of either colour. */
        TOTAL;

        public int in(Score score) {
            return switch (this) {
                case BLACK -> score.black();
                case TOTAL -> score.total();
            };
        }
    }

    public Tally {
        if (keys < 0) {
            throw new IllegalArgumentException("negative tally: " + keys);
        }
    }
}
