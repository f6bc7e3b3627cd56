package robotune.search;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Puts back those changes to a robot's code that have not earned their place, so that its patch can
 * be read. It comes before the final check, which is thus of exactly what is exported.
 */
record Simplifier(GeneCodec codec, Model model) {
  /** The share of the expected gain that may be given up for a shorter patch. */
  private static final double SACRIFICE = 0.05;

  /** A gain counts for so many times its doubt less: the best of many values is partly lucky. */
  private static final double CAUTION = 0.5;

  Map<String, String> simplify(int[] levels) {
    IntToDoubleFunction gain =
        gene ->
            model.curve(gene).gain(levels[gene])
                - CAUTION * model.curve(gene).doubt(levels[gene], codec.levels(gene).start());
    List<Integer> inCode =
        IntStream.range(0, levels.length)
            .filter(codec.space()::isInCode)
            .boxed()
            .sorted(Comparator.comparingDouble(gain::applyAsDouble))
            .toList();
    double spare =
        SACRIFICE
            * inCode.stream().mapToDouble(gene -> Math.max(0, gain.applyAsDouble(gene))).sum();
    int[] kept = levels.clone();
    for (int gene : inCode) {
      spare -= Math.max(0, gain.applyAsDouble(gene));
      kept[gene] = spare >= 0 ? codec.levels(gene).start() : levels[gene];
    }
    return codec.space().changes(codec.genesAt(kept));
  }
}
