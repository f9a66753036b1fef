package mastermind.notation.save;

import java.util.Arrays;
import java.util.Base64;
import java.util.Optional;
import mastermind.rules.Code;

/**
 * This class keeps a saved secret from being read at a glance. It is no protection against someone who wants to know
 * the secret.
 */
final class SecretScrambler {
    private SecretScrambler() {}

    static String scramble(Code secret) {
        byte[] bytes = new byte[secret.pegs()];
        int carry = 0;
        for (int slot = 0; slot < bytes.length; slot++) {
            carry = mask(carry) + secret.colourAt(slot);
            bytes[slot] = (byte) carry;
        }
        return Base64.getEncoder().withoutPadding().encodeToString(bytes);
    }

    static Optional<Code> unscramble(String scrambled) {
        try {
            byte[] bytes = Base64.getDecoder().decode(scrambled);
            int[] colours = new int[bytes.length];
            Arrays.setAll(colours, slot -> (bytes[slot] - mask(slot == 0 ? 0 : bytes[slot - 1])) & 0xFF);
            return Optional.of(Code.of(colours));
        } catch (IllegalArgumentException notACode) {
            return Optional.empty();
        }
    }

    /** Returns the mask for the next byte. It depends on the byte before, so that equal pegs do not look alike. */
    private static int mask(int previous) {
        return (previous * 77 + 151) & 0xFF;
    }
}
