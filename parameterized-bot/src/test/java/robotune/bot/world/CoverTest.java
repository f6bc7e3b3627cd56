package robotune.bot.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Rectangle2D;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CoverTest {
  /** Robocode tests each step of a bullet against the robot's square, as this does. */
  @Test
  void holdsJustTheAimsThatHitAMovingRobot() {
    Random random = new Random(1);
    for (int trial = 0; trial < 200; trial++) {
      Tank robot = new Tank();
      double bearing = trial % 4 == 0 ? trial * Math.PI / 8 : random.nextDouble(7);
      double distance = random.nextDouble(150, 700);
      robot.x = distance * Math.sin(bearing);
      robot.y = distance * Math.cos(bearing);
      robot.velocity = random.nextDouble(-8, 8);
      robot.face(random.nextDouble(7), 0, robot);
      Wave wave = new Wave(0, 0, 0, random.nextDouble(0.1, 3), robot);
      Cover cover = new Cover();
      for (int turn = 0; turn < 300; turn++) {
        cover.add(wave, robot.predictX(turn), robot.predictY(turn), turn);
      }
      assertThat(hits(wave, cover.low + 1e-4, robot)).isTrue();
      assertThat(hits(wave, cover.high - 1e-4, robot)).isTrue();
      assertThat(hits(wave, cover.low - 1e-4, robot)).isFalse();
      assertThat(hits(wave, cover.high + 1e-4, robot)).isFalse();
    }
  }

  private static boolean hits(Wave wave, double factor, Tank robot) {
    double east = Math.sin(wave.heading(factor));
    double north = Math.cos(wave.heading(factor));
    for (int turn = 0; turn < 300; turn++) {
      double from = wave.radius(turn);
      double to = wave.radius(turn + 1);
      if (new Rectangle2D.Double(robot.predictX(turn) - 18, robot.predictY(turn) - 18, 36, 36)
          .intersectsLine(from * east, from * north, to * east, to * north)) {
        return true;
      }
    }
    return false;
  }
}
