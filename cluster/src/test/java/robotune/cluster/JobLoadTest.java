package robotune.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class JobLoadTest {
  /** Ignite sums the odds, and loses a node whose share rounds to nothing. */
  @Property(seed = "1")
  void aBusyNodeLosesToAnIdleOneButKeepsItsShare(
      @ForAll @IntRange(min = 1, max = 10_000) int jobs,
      @ForAll @IntRange(min = 1, max = 512) int workers,
      @ForAll @IntRange(min = 1, max = 512) int idleWorkers) {
    assertThat(JobLoad.load(jobs, workers) / JobLoad.load(0, idleWorkers))
        .isStrictlyBetween(1.0, 1e12);
  }
}
