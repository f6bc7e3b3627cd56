package robotune.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.CholeskyDecomposition;
import org.hipparchus.stat.StatUtils;
import org.hipparchus.util.FastMath;
import org.hipparchus.util.MathArrays;

/**
 * A Gaussian process over the archive's scores. Similar genomes lend each other their evidence, so
 * a lucky score among poor neighbours counts for little, and a child can be judged before it
 * fights.
 */
final class Model {
  /** The ratios of signal to the scores' variance among which the likeliest is picked. */
  private static final double[] SIGNALS = {0.3, 1.5, 7};

  /** How far what is learnt in battles of one length holds in those of another. */
  private static final double ACROSS_LENGTHS = 0.85;

  /** The share of a genome's score that its neighbours cannot tell. */
  private static final double QUIRK = 0.02;

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Point(int id, double[] genes, int length, double score, double error) {}

  /** The factored covariance of the points, and their scores whitened by it. */
  private static final class Fit {
    final double signal;
    final double[][] lower;
    final double[] whitened;

    Fit(double signal, double[][] covariance, double[] scores) {
      this.signal = signal;
      lower =
          new CholeskyDecomposition(new Array2DRowRealMatrix(covariance, false)).getL().getData();
      whitened = whiten(scores);
    }

    double[] whiten(double[] vector) {
      double[] result = new double[vector.length];
      for (int row = 0; row < vector.length; row++) {
        double rest = vector[row];
        double[] factors = lower[row];
        for (int column = 0; column < row; column++) {
          rest -= factors[column] * result[column];
        }
        result[row] = rest / factors[row];
      }
      return result;
    }

    double logLikelihood() {
      double sum = 0;
      for (int i = 0; i < whitened.length; i++) {
        sum -= whitened[i] * whitened[i] / 2 + StrictMath.log(lower[i][i]);
      }
      return sum;
    }
  }

  /** What is expected of some genes, on a scale that means nothing outside this model. */
  record Forecast(double mean, double deviation) {}

  private final GeneCodec codec;
  private final Kernel kernel;
  private final int length;
  private final List<Point> points;
  private final double top;
  private final double scale;
  private final double centre;
  private final Fit fit;

  /** Learns from genomes, of which one at least has a score, to judge battles of one length. */
  Model(GeneCodec codec, List<Archive.Entry> genomes, int length) {
    this.codec = codec;
    kernel = new Kernel(codec.space());
    this.length = length;
    points = points(genomes);
    double[] raw = points.stream().mapToDouble(Point::score).toArray();
    double error = StatUtils.percentile(points.stream().mapToDouble(Point::error).toArray(), 50);
    top = StatUtils.percentile(raw, 85);
    scale = 1e-6 + Math.max(3 * error, 1.5 * (top - StatUtils.percentile(raw, 50)));
    double[] warped = DoubleStream.of(raw).map(this::warp).toArray();
    centre = StatUtils.mean(warped);
    double[] centred = DoubleStream.of(warped).map(score -> score - centre).toArray();
    double variance = 0.01 + StatUtils.populationVariance(centred);
    double[][] likeness = new double[points.size()][];
    for (int i = 0; i < likeness.length; i++) {
      likeness[i] = likeness(points.get(i).genes, points.get(i).id, points.get(i).length, i + 1);
    }
    fit =
        DoubleStream.of(SIGNALS)
            .mapToObj(
                ratio -> new Fit(ratio * variance, covariance(likeness, ratio * variance), centred))
            .max(Comparator.comparingDouble(Fit::logLikelihood))
            .orElseThrow();
  }

  int length() {
    return length;
  }

  double rate(Genome genome) {
    return forecast(codec.genes(genome.changes()), genome.id()).mean();
  }

  Forecast forecast(double[] genes) {
    return forecast(genes, -1);
  }

  private Forecast forecast(double[] genes, int id) {
    double[] whitened =
        fit.whiten(MathArrays.scale(fit.signal, likeness(genes, id, length, points.size())));
    double mean = centre;
    double variance = fit.signal * 2;
    for (int i = 0; i < whitened.length; i++) {
      mean += whitened[i] * fit.whitened[i];
      variance -= whitened[i] * whitened[i];
    }
    return new Forecast(mean, Math.sqrt(Math.max(0, variance)));
  }

  /** Flattens the gaps between disasters, which would otherwise drown those between the best. */
  private double warp(double score) {
    return FastMath.asinh((score - top) / scale);
  }

  /** The prior covariance with the first points, for a signal of 1. */
  private double[] likeness(double[] genes, int id, int atLength, int count) {
    double[] likeness = new double[count];
    for (int i = 0; i < count; i++) {
      Point point = points.get(i);
      double alike = kernel.of(genes, point.genes) + (point.id == id ? QUIRK : 0);
      // The constant lets all battles of one length score higher or lower together.
      likeness[i] = point.length == atLength ? alike + 1 : alike * ACROSS_LENGTHS;
    }
    return likeness;
  }

  private double[][] covariance(double[][] likeness, double signal) {
    double[][] covariance = new double[likeness.length][likeness.length];
    for (int row = 0; row < likeness.length; row++) {
      for (int column = 0; column <= row; column++) {
        covariance[row][column] = signal * likeness[row][column];
        covariance[column][row] = covariance[row][column];
      }
      double noise = points.get(row).error / scale;
      covariance[row][row] += noise * noise + 1e-6;
    }
    return covariance;
  }

  private Point point(Archive.Entry entry, Fitness seen) {
    return new Point(
        entry.genome.id(),
        codec.genes(entry.genome.changes()),
        seen.length(),
        seen.score(),
        seen.error());
  }

  /**
   * A dropped genome counts as the worst score seen, which steers children away from its values.
   */
  private List<Point> points(List<Archive.Entry> entries) {
    List<Point> all = new ArrayList<>();
    for (Archive.Entry entry : entries) {
      if (!entry.dropped) {
        entry.byLength.values().forEach(seen -> all.add(point(entry, seen)));
      }
    }
    Point worst = all.stream().min(Comparator.comparingDouble(Point::score)).orElseThrow();
    entries.stream()
        .filter(entry -> entry.dropped)
        .forEach(entry -> all.add(point(entry, new Fitness(length, worst.score, worst.error))));
    // Only a population far above the default has more than fit.
    all.sort(Comparator.comparingDouble(point -> -point.score));
    return all.subList(0, Math.min(all.size(), 2 * Archive.CAPACITY));
  }
}
