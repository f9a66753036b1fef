package mastermind.cli;

import java.util.Iterator;
import java.util.List;
import mastermind.game.Level;
import mastermind.notation.text.Spelling;
import mastermind.solver.reason.Technique;
import mastermind.strategy.Strategy;
import mastermind.wording.Words;
import picocli.CommandLine;

/**
 * This class lists the values that an option can take. It serves picocli both as the option's converter and as its
 * candidates for completion.
 */
abstract class Choices<E extends Enum<E>> implements CommandLine.ITypeConverter<E>, Iterable<String> {
    static final class Strategies extends Choices<Strategy> {
        Strategies() {
            super(List.of(Strategy.values()), "cli.unknownStrategy");
        }
    }

    static final class Levels extends Choices<Level> {
        Levels() {
            super(List.of(Level.values()), "cli.unknownLevel");
        }
    }

    static final class Techniques extends Choices<Technique> {
        Techniques() {
            super(List.of(Technique.values()), "cli.unknownTechnique");
        }
    }

    private final List<E> values;
    private final String errorKey;

    private Choices(List<E> values, String errorKey) {
        this.values = values;
        this.errorKey = errorKey;
    }

    @Override
    public E convert(String name) {
        return values.stream()
                .filter(value -> Spelling.of(value).equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new CommandLine.TypeConversionException(
                        Words.text(errorKey, name, Words.alternatives(names()))));
    }

    @Override
    public Iterator<String> iterator() {
        return names().iterator();
    }

    private List<String> names() {
        return values.stream().map(Spelling::of).toList();
    }
}
