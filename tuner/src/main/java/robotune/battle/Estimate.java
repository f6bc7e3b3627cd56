package robotune.battle;

import java.util.List;
import org.hipparchus.distribution.continuous.TDistribution;
import org.hipparchus.stat.descriptive.StatisticalSummary;

/** A mean with its standard error, which is NaN where one battle is all that is known. */
public record Estimate(double mean, double error, double degreesOfFreedom) {

  public static Estimate of(StatisticalSummary sample) {
    long size = sample.getN();
    return new Estimate(
        sample.getMean(),
        size < 2 ? Double.NaN : Math.sqrt(sample.getVariance() / (double) size),
        size - 1.0);
  }

  /**
   * The weighted mean of independent estimates, with Welch and Satterthwaite's degrees of freedom.
   */
  public static Estimate weighted(List<Estimate> parts, List<Double> weights) {
    double totalWeight = weights.stream().mapToDouble(Double::doubleValue).sum();
    double mean = 0;
    double variance = 0;
    double unsureness = 0;
    for (int i = 0; i < parts.size(); i++) {
      Estimate part = parts.get(i);
      double share = weights.get(i) / totalWeight;
      double partVariance = Math.pow(share * part.error, 2);
      mean += share * part.mean;
      variance += partVariance;
      unsureness += partVariance * partVariance / part.degreesOfFreedom;
    }
    return new Estimate(mean, Math.sqrt(variance), variance * variance / unsureness);
  }

  /** The lower end of the 95% interval. */
  public double low() {
    return mean - margin();
  }

  /** The upper end of the 95% interval. */
  public double high() {
    return mean + margin();
  }

  private double margin() {
    return error > 0
        ? error * new TDistribution(degreesOfFreedom).inverseCumulativeProbability(0.975)
        : error;
  }
}
