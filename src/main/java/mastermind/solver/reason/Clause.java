package mastermind.solver.reason;

import java.util.List;

/** A clause is one sentence of an argument, before it is put in words. */
public record Clause(Form form, List<Term> terms) {}
