package mastermind.strategy.guess;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mastermind.rules.Code;
import mastermind.rules.Rules;
import mastermind.rules.Secret;

/**
 * This class holds the secrets of a {@link TimedPlayout}, numbered by falling weight, and gives lower bounds on what a
 * set of them costs.
 */
final class Secrets {
    final Rules rules;

    /** This is true if the secrets are different codes that share one scoring and each have weight 1. */
    final boolean even;

    /**
     * A lost game costs this much for each unit of its weight, in addition to its guesses. It is more than the guesses
     * of all the games can cost together.
     */
    final long lost;

    private final Secret[] all;
    private final long[] weights;
    private final boolean scoredAlike;

    Secrets(Rules rules, Map<Secret, Long> weighted, int tries) {
        this.rules = rules;
        all = weighted.entrySet().stream()
                .sorted(Map.Entry.<Secret, Long>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toArray(Secret[]::new);
        weights = Stream.of(all)
                .mapToLong(secret -> weighted.getOrDefault(secret, 0L))
                .toArray();
        scoredAlike = Stream.of(all).allMatch(secret -> secret.scoring() == rules.scoring());
        even = scoredAlike && weights[0] == 1;
        lost = weightOf(everyOne()) * tries + 1;
    }

    int[] everyOne() {
        return IntStream.range(0, all.length).toArray();
    }

    Code code(int secret) {
        return all[secret].code();
    }

    List<Code> codes(int[] set) {
        Stream<Code> codes = IntStream.of(set).mapToObj(this::code);
        return (even ? codes : codes.distinct()).toList();
    }

    Columns columns(int[] set) {
        return scoredAlike
                ? Columns.of(rules, codes(set))
                : new ScoredColumns(
                        rules, IntStream.of(set).mapToObj(secret -> all[secret]).toList());
    }

    long weightOf(int[] set) {
        return even
                ? set.length
                : IntStream.of(set).mapToLong(secret -> weights[secret]).sum();
    }

    /**
     * Returns the code of the set that has the greatest weight, summed over its scorings, together with that weight. Of
     * equal codes it returns the first.
     */
    Map.Entry<Code, Long> likeliest(int[] set) {
        if (scoredAlike) {
            return Map.entry(code(set[0]), weights[set[0]]);
        }
        Map<Code, Long> byCode = new LinkedHashMap<>();
        IntStream.of(set).forEach(secret -> byCode.merge(code(secret), weights[secret], Long::sum));
        return Collections.max(byCode.entrySet(), Map.Entry.comparingByValue());
    }

    /** Returns the parts of the set that the guess does not win, with the largest first. */
    List<int[]> losingParts(Code guess, int[] set, Columns columns) {
        int[] places = columns.partsOf(guess);
        Map<Integer, IntStream.Builder> parts = new HashMap<>();
        for (int at = 0; at < set.length; at++) {
            if (!code(set[at]).equals(guess)) {
                parts.computeIfAbsent(places[at], place -> IntStream.builder()).add(set[at]);
            }
        }
        return parts.values().stream()
                .map(part -> part.build().toArray())
                .sorted(Comparator.comparingInt(part -> -part.length))
                .toList();
    }

    /**
     * Returns the cost of a set that needs no search. That is so with no try left, with one try left, with one secret,
     * or with two secrets that are equally likely.
     */
    long plainCost(int[] set, int tries) {
        long weight = weightOf(set);
        if (tries == 0) {
            return weight * lost;
        }
        return weight + (weight - likeliest(set).getValue()) * (tries == 1 ? lost : 1);
    }

    long floor(int[] set, int tries, int mostParts) {
        return even ? floor(set.length, tries, mostParts) : weightOf(set) * (tries == 0 ? lost : 1);
    }

    /**
     * Returns a lower bound on the cost of this many codes of weight 1. If no guess has more than k losing feedbacks,
     * then at most one code is won by the first guess, k by the second, k² by the third, and so on. Codes that are left
     * when the tries run out are lost.
     */
    long floor(int codes, int tries, int mostParts) {
        long cost = 0;
        long left = codes;
        long won = 1;
        for (int guess = 0; guess < tries && left > 0; guess++) {
            cost += left;
            left -= Math.min(left, won);
            won = Math.min(codes, won * Math.max(1, mostParts));
        }
        return cost + left * lost;
    }
}
