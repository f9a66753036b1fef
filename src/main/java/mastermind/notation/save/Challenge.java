package mastermind.notation.save;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import mastermind.game.Game;
import mastermind.game.Origin;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.InputProblem;

/**
 * This class writes and reads a challenge, which is a game as a short code for a chat message, such as
 * {@code MMC1-0950WE52JP4XXMV}. The code holds the version, two characters for the length, the game, and four
 * characters of checksum.
 *
 * <p>The characters are those of Crockford's base 32, so letter case does not matter, and O, I and L are read as
 * digits. The checksum also seeds a mask over the game, which hides the secret from a glance. The code is not
 * encrypted.
 */
public final class Challenge {
    private static final int VERSION = 1;
    private static final String CHARACTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    private static final int BASE = 32;
    private static final int LENGTH_DIGITS = 2;
    private static final int CHECK_DIGITS = 4;
    private static final int LONGEST = BASE * BASE - 1;

    /** This pattern matches the start of a challenge, up to its hyphen. Spaces may stand between its parts. */
    private static final Pattern START = Pattern.compile("(?i)(?<![a-z0-9])m\\s*+m\\s*+c\\s*+(\\d{1,4})\\s*+-");

    private Challenge() {}

    /**
     * Returns the challenge for a game, or nothing if the game cannot be sent. That is so if a person scores it, if its
     * secret has not been chosen yet, or if it is a puzzle too large for a challenge.
     */
    public static Optional<String> of(Game game) {
        return ChallengeNumber.of(game)
                .map(number -> number.toString(BASE))
                .filter(digits -> digits.length() <= LONGEST)
                .map(digits -> {
                    int check = checksum(digits);
                    return "MMC" + VERSION + "-"
                            + spelt(padded(digits.length(), LENGTH_DIGITS)
                                    + masked(digits, check)
                                    + padded(check, CHECK_DIGITS));
                });
    }

    /** Returns whether the game was opened from a challenge. */
    public static boolean isOriginOf(Game game) {
        return of(game).map(Challenge::origin).equals(Optional.of(game.origin()));
    }

    public static boolean isIn(String message) {
        return message.contains("-") && START.matcher(message).find();
    }

    /**
     * Returns the game of each challenge in the message. The same challenge always has the same id, so the statistics
     * count it only once.
     */
    public static List<Game> gamesIn(String message) throws BadInput {
        List<Game> games = new ArrayList<>();
        for (Matcher start = START.matcher(message); start.find(); ) {
            if (Integer.parseInt(start.group(1)) > VERSION) {
                throw new BadInput(BadInput.NO_LINE, InputProblem.NEWER_CHALLENGE);
            }
            try {
                games.add(read(Integer.parseInt(start.group(1)), message, start.end()));
            } catch (IllegalArgumentException damaged) {
                throw new BadInput(BadInput.NO_LINE, InputProblem.DAMAGED_CHALLENGE);
            }
        }
        return games;
    }

    private static Game read(int version, String message, int from) {
        int length = Integer.parseInt(digits(message, from, LENGTH_DIGITS), BASE);
        String all = digits(message, from, LENGTH_DIGITS + length + CHECK_DIGITS);
        int check = Integer.parseInt(all.substring(LENGTH_DIGITS + length), BASE);
        String digits = masked(all.substring(LENGTH_DIGITS, LENGTH_DIGITS + length), check);
        if (version != VERSION || checksum(digits) != check) {
            throw new IllegalArgumentException("wrong checksum");
        }
        return ChallengeNumber.game(new BigInteger(digits, BASE), origin("MMC" + VERSION + "-" + spelt(all)));
    }

    private static Origin origin(String challenge) {
        return Origin.counted(UUID.nameUUIDFromBytes(challenge.getBytes(StandardCharsets.UTF_8))
                .getMostSignificantBits());
    }

    /**
     * Reads this many characters of a challenge, skipping spaces, and returns them as the digits that Java uses for
     * base 32.
     */
    private static String digits(String message, int from, int count) {
        StringBuilder digits = new StringBuilder();
        for (int at = from; at < message.length() && digits.length() < count; at++) {
            char read = Character.toUpperCase(message.charAt(at));
            int digit = CHARACTERS.indexOf(read == 'O' ? '0' : read == 'I' || read == 'L' ? '1' : read);
            if (digit >= 0) {
                digits.append(Character.forDigit(digit, BASE));
            } else if (!Character.isWhitespace(read)) {
                break;
            }
        }
        if (digits.length() < count) {
            throw new IllegalArgumentException("cut short");
        }
        return digits.toString();
    }

    private static String spelt(String digits) {
        return digits.chars()
                .mapToObj(digit -> String.valueOf(CHARACTERS.charAt(Character.digit(digit, BASE))))
                .collect(Collectors.joining());
    }

    private static String padded(int value, int length) {
        String digits = Integer.toString(value, BASE);
        return "0".repeat(length - digits.length()) + digits;
    }

    private static int checksum(String digits) {
        CRC32 sum = new CRC32();
        sum.update(digits.getBytes(StandardCharsets.US_ASCII));
        return (int) (sum.getValue() % (long) Math.pow(BASE, CHECK_DIGITS));
    }

    /**
     * Returns the digits combined by XOR with a sequence that the checksum seeds, so masking twice gives the digits
     * back. Java specifies the sequence of {@link Random}, so it is the same in every release.
     */
    private static String masked(String digits, int check) {
        Random mask = new Random(check);
        return digits.chars()
                .mapToObj(digit -> Integer.toString(Character.digit(digit, BASE) ^ mask.nextInt(BASE), BASE))
                .collect(Collectors.joining());
    }
}
