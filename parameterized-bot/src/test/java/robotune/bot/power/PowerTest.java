package robotune.bot.power;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robocode.Bullet;
import robocode.Rules;
import robotune.bot.BotParameters;
import robotune.bot.config.Config;
import robotune.bot.world.Enemy;
import robotune.bot.world.Sightings;
import robotune.bot.world.World;

class PowerTest {
  private static PowerPolicy policy(String config, World world) {
    return new PowerLimits(Config.parse(BotParameters.all(), "test", config), world);
  }

  @Test
  void adaptivePowerRisesWithTheHitRateAndFallsWhenBehind() {
    World world = Sightings.world();
    PowerPolicy policy = policy("fire.policy=adaptive", world);
    Enemy target = Sightings.scan(world, 0, 600, 8, 100);
    assertThat(policy.power(target)).isEqualTo(1.9);

    world.me.energy = 60;
    assertThat(policy.power(target)).isCloseTo(1.1, within(1e-9));

    for (int shot = 0; shot < 6; shot++) {
      world.fired(target, 1);
      world.hitEnemy("it", new Bullet(0, 0, 0, 1, "me", "it", false, shot));
    }
    assertThat(policy.power(target)).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource({
    "cutoffs, 45, 300, 8, 3",
    "cutoffs, 45, 301, 8, 2",
    "cutoffs, 45, 601, 8, 1",
    "cutoffs, 45, 601, 0, 3",
    "opportunist, 45, 500, 8, 0.8",
    "opportunist, 0, 500, 8, 3",
    "opportunist, -90, 500, 8, 3",
    "opportunist, 180, 500, 8, 3",
    "opportunist, 45, 800, -2.9, 3",
    "opportunist, 45, 1000, 0, 0.4"
  })
  void followsThePolicy(String name, double bearing, double range, double speed, double power) {
    World world = Sightings.world();
    String config =
        "fire.midPower=2\nfire.farPower=1\nopportunist.falloff=400\nfire.policy=" + name;
    assertThat(policy(config, world).power(Sightings.scan(world, bearing, range, speed, 100)))
        .isCloseTo(power, within(1e-9));
  }

  @Property(seed = "1", tries = 200)
  void theLastShotKillsWithNothingToSpare(@ForAll @DoubleRange(min = 0.4, max = 16) double left) {
    World world = Sightings.world();
    double power = policy("", world).power(Sightings.scan(world, 0, 100, 0, left));
    assertThat(Rules.getBulletDamage(power)).isBetween(left, left + 0.01);
  }

  @Property(seed = "1", tries = 200)
  void savingEnergyNeverDisablesTheRobot(@ForAll @DoubleRange(min = 0.01, max = 5) double energy) {
    World world = Sightings.world();
    world.me.energy = energy;
    assertThat(policy("fire.lowEnergy=1", world).power(Sightings.scan(world, 0, 100, 0, 100)))
        .isLessThan(energy);
  }
}
