package mastermind.game;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mastermind.rules.Code;

/** How the player writes each colour, in the colours' order. */
public record PegSet(List<String> all) {
    public PegSet {
        all = List.copyOf(all);
    }

    public int size() {
        return all.size();
    }

    public String of(int colour) {
        return all.get(colour);
    }

    public String of(Code code) {
        return code.colours().mapToObj(all::get).collect(Collectors.joining(" "));
    }

    /** Letter case plays no part. */
    public OptionalInt colourOf(String symbol) {
        return IntStream.range(0, size())
                .filter(colour -> of(colour).equalsIgnoreCase(symbol))
                .findFirst();
    }
}
