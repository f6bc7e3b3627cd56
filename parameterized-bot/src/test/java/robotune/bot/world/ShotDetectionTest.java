package robotune.bot.world;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robocode.Bullet;

class ShotDetectionTest {
  private static final double AT_THE_NORTH_WALL = 564;

  private final World world = Sightings.world();

  private double dropTo(double energy) {
    return Sightings.scan(world, 0, 300, 0, energy).energyDrop;
  }

  @Test
  void theWeakestAndStrongestShotsSurviveRounding() {
    dropTo(67.3);
    assertThat(dropTo(67.3 - 0.1)).isEqualTo(0.1);
    assertThat(dropTo(67.3 - 0.1 - 3)).isEqualTo(3);
  }

  @Test
  void bulletsAndRammingAreAllowedFor() {
    dropTo(50);
    Bullet bullet = new Bullet(0, 0, 0, 2, "it", "it", false, 1);
    world.hitEnemy("it", bullet);
    world.hitBy(bullet);
    world.collidedWith("it");
    assertThat(dropTo(50 - 10 + 6 - 0.6 - 1.5)).isEqualTo(1.5);
  }

  @ParameterizedTest
  @CsvSource({"8, 3, 0", "6, 2.5, 0", "8, 4, 1", "8, 2, 2"})
  void wallDamageIsAllowedFor(double speed, double lost, double shot) {
    Sightings.scan(world, 0, AT_THE_NORTH_WALL - 2, speed, 50);
    assertThat(Sightings.scan(world, 0, AT_THE_NORTH_WALL, 0, 50 - lost).energyDrop)
        .isEqualTo(shot);
  }

  @Test
  void theDrainOfAnIdleRoundIsNotFire() {
    dropTo(50);
    dropTo(49.9);
    assertThat(dropTo(49.8)).isZero();
  }
}
