package robotune.bot.gun;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MoveLogTest {
  @Test
  void prefersTheLongerRepeatToTheLaterOne() {
    MoveLog log = new MoveLog(4);
    for (int move : new int[] {1, 2, 3, 4, 5, 9, 3, 4, 6, 1, 2, 3, 4}) {
      log.add(move, move, 0);
    }
    assertThat(log.velocity(log.match() + 1)).isEqualTo(5);
    log.add(7, 7, 0);
    assertThat(log.match()).isNegative();
  }

  @Test
  void goesOnMatchingOnceItsMemoryIsFull() {
    MoveLog log = new MoveLog(40);
    for (int turn = 0; turn < 50_000; turn++) {
      log.add(turn % 77, turn % 77, 0);
    }
    assertThat(log.velocity(log.match() + 1)).isEqualTo(50_000 % 77);
  }
}
