package robotune.bot.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;

class AnglesTest {
  @Property(seed = "1")
  void sineAndCosineMatchTheLibrary(@ForAll @DoubleRange(min = -20, max = 20) double angle) {
    assertThat(Angles.sin(angle)).isCloseTo(Math.sin(angle), within(1e-7));
    assertThat(Angles.cos(angle)).isCloseTo(Math.cos(angle), within(1e-7));
  }

  @Property(seed = "1")
  void directionMatchesTheLibrary(
      @ForAll @DoubleRange(min = -999, max = 999) double east,
      @ForAll @DoubleRange(min = -999, max = 999) double north) {
    assertThat(Angles.of(east, north)).isCloseTo(Math.atan2(east, north), within(1e-7));
  }
}
