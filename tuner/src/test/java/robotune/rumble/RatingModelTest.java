package robotune.rumble;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robotune.experiment.Estimate;

class RatingModelTest {
  private static final RatingModel UNCALIBRATED =
      new RatingModel(RatingModel.CALIBRATED.steepness(), 0, 1, 0);

  /** The robots here score along a line, which is not the curve that the model expects. */
  @ParameterizedTest
  @CsvSource({"30, 0.4, false", "60, 0.8, false", "85, 0.2, true", "50, 0.9, true"})
  void theIntervalHoldsTheWholeFieldsMean(double level, double fall, boolean sparse) {
    DoubleUnaryOperator score = aps -> level - fall * (aps - 50);
    double truth = Ratings.field().map(score).average().orElseThrow();
    List<RatedRobot> panel = sparse ? StandIns.sparse() : StandIns.rated(StandIns.IDEAL.members());
    Random random = new Random(1);
    int held = 0;
    double bias = 0;
    for (int trial = 0; trial < 400; trial++) {
      Estimate aps =
          UNCALIBRATED.estimate(
              panel.stream()
                  .map(
                      each ->
                          new Pairing(
                              each, score.applyAsDouble(each.aps()) + 8 * random.nextGaussian()))
                  .toList());
      held += aps.low() <= truth && truth <= aps.high() ? 1 : 0;
      bias += (aps.mean() - truth) / 400;
    }

    assertThat(held).isBetween(368, 394);
    assertThat(bias).isCloseTo(0, within(sparse ? 1 : 0.3));
  }

  @Test
  void ranksAreThoseOfTheRanking() {
    assertThat(Ratings.all())
        .allSatisfy(
            rated ->
                assertThat(Ratings.rankOf(rated.aps() + 0.001)).isCloseTo(rated.rank(), within(4)));
    assertThat(Ratings.rankOf(100)).isEqualTo(1);
    assertThat(Ratings.rankOf(0)).isEqualTo(Ratings.FIELD + 1);
    // Each pairing shares out 100 points.
    assertThat(Ratings.field().average().orElseThrow()).isCloseTo(50, within(0.05));
  }
}
