package robotune.search;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import robotune.space.Domain;
import robotune.space.SearchSpace;

/**
 * Makes a finalist's changes to a robot's code few and round, so that its patch can be read. It
 * comes before the final check, which is thus of exactly what is exported.
 */
record Simplifier(GeneCodec codec, Model model) {
  /** The share of the expected gain that may be given up for a shorter patch. */
  private static final double SACRIFICE = 0.1;

  /** How far rounding may move a number, as a share of its range. */
  private static final double ROUNDING = 0.02;

  private static final int MAX_DIGITS = 6;

  Map<String, String> simplify(Map<String, String> changes) {
    SearchSpace space = codec.space();
    double[] start = space.startGenes();
    double[] genes = codec.genes(changes);
    List<Integer> changed =
        IntStream.range(0, genes.length)
            .filter(gene -> space.isInCode(gene) && genes[gene] != start[gene])
            .boxed()
            .toList();
    if (changed.isEmpty()) {
      return changes;
    }
    double whole = model.forecast(genes).mean();
    double floor = whole - SACRIFICE * Math.max(0, whole - model.forecast(start).mean());
    Map<Integer, Double> without = new HashMap<>();
    changed.forEach(
        gene -> without.put(gene, model.forecast(with(genes, gene, start[gene])).mean()));
    for (int gene :
        changed.stream()
            .sorted(Comparator.comparingDouble(gene -> -requireNonNull(without.get(gene))))
            .toList()) {
      boolean needless = model.forecast(with(genes, gene, start[gene])).mean() >= floor;
      genes[gene] = needless ? start[gene] : rounded(space.domain(gene), genes[gene]);
    }
    return space.changes(genes);
  }

  private static double rounded(Domain domain, double gene) {
    for (int digits = 1; domain instanceof Domain.Range && digits <= MAX_DIGITS; digits++) {
      String value =
          new BigDecimal(domain.decode(gene)).round(new MathContext(digits)).toPlainString();
      if (domain.contains(value) && Math.abs(domain.encode(value) - gene) <= ROUNDING) {
        return domain.encode(value);
      }
    }
    return gene;
  }

  private static double[] with(double[] genes, int gene, double value) {
    double[] copy = genes.clone();
    copy[gene] = value;
    return copy;
  }
}
