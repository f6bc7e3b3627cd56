package robotune.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robotune.battle.BattleResult;
import robotune.bot.config.BotParameter;
import robotune.text.ValueText;

class StrategiesTest {
  private static final List<String> STRATEGY_KEYS =
      List.of("radar.strategy", "movement.strategy", "gun.strategy", "fire.policy");

  @ParameterizedTest
  @CsvSource({
    "radar.lockFactor=1, radar.lockFactor=3.5",
    "radar.gunHeatThreshold=0.2, radar.gunHeatThreshold=3.1",
    "fire.nearDistance=0, fire.nearDistance=600",
    "fire.farDistance=300, fire.farDistance=1200",
    "movement.step=20 orbit.reverseChance=0.3, movement.step=300 orbit.reverseChance=0.3"
  })
  void eachCoreParameterChangesTheFight(String one, String other) {
    BattleResult first = Arena.fight(Arena.duel(one, "Crazy", 3));
    assertThat(Arena.fight(Arena.duel(one, "Crazy", 3))).isEqualTo(first);
    assertThat(Arena.fight(Arena.duel(other, "Crazy", 3))).isNotEqualTo(first);
  }

  /** The other parameters are drawn at random too, often at their limits. */
  @Test
  void strategiesInAnyCombinationFinishADuelAndAMelee() {
    Random random = new Random(1);
    List<String> samples = List.of("RamFire", "Crazy", "Walls", "TrackFire", "SpinBot");
    List<Map<String, String>> configs = combinations();
    Collections.shuffle(configs, random);
    for (Map<String, String> values : configs.subList(0, 200)) {
      BotParameters.all().forEach(p -> values.putIfAbsent(p.name(), draw(p, random)));
      String config = text(values);
      String sample = samples.get(random.nextInt(samples.size()));
      for (var battle : List.of(Arena.duel(config, sample, 1), Arena.melee(config, 1, 1))) {
        assertThat(Arena.outcome(battle))
            .as(config)
            .isInstanceOfSatisfying(
                BattleResult.class, r -> assertThat(r.own().faults().first()).isEmpty());
      }
    }
  }

  @Test
  void parametersOfOtherStrategiesChangeNothing() {
    Random random = new Random(2);
    List<Map<String, String>> configs = combinations();
    for (int i = 0; i < 12; i++) {
      Map<String, String> values = new TreeMap<>(configs.get(random.nextInt(configs.size())));
      BotParameters.all().forEach(p -> values.putIfAbsent(p.name(), draw(p, random)));
      BattleResult before = Arena.fight(Arena.melee(text(values), 1, i));
      for (BotParameter p : BotParameters.all()) {
        if (p.conditions().entrySet().stream()
            .anyMatch(when -> !when.getValue().contains(values.get(when.getKey())))) {
          values.put(p.name(), draw(p, random));
        }
      }
      assertThat(Arena.fight(Arena.melee(text(values), 1, i))).as(text(values)).isEqualTo(before);
    }
  }

  @Test
  void aBadConfigStopsTheRobotWithTheCause() {
    assertThat(
            Arena.outcome(Arena.duel("movement.step=1,5", "SittingDuck", 1))
                .orThrow()
                .own()
                .faults()
                .first())
        .contains("config.properties, line 1", "comma");
  }

  private static List<Map<String, String>> combinations() {
    List<Map<String, String>> all = List.of(Map.of());
    for (BotParameter parameter : BotParameters.all()) {
      if (STRATEGY_KEYS.contains(parameter.name())) {
        List<Map<String, String>> longer = new ArrayList<>();
        for (Map<String, String> shorter : all) {
          for (String choice : parameter.choices()) {
            longer.add(new TreeMap<>(shorter));
            longer.get(longer.size() - 1).put(parameter.name(), choice);
          }
        }
        all = longer;
      }
    }
    return all;
  }

  private static String draw(BotParameter parameter, Random random) {
    if (parameter.kind() == BotParameter.Kind.CHOICE) {
      return parameter.choices().get(random.nextInt(parameter.choices().size()));
    }
    double value =
        parameter.min() + random.nextDouble(-0.2, 1.2) * (parameter.max() - parameter.min());
    value = Math.max(parameter.min(), Math.min(parameter.max(), value));
    return ValueText.format(
        parameter.kind() == BotParameter.Kind.INTEGER ? Math.rint(value) : value);
  }

  private static String text(Map<String, String> values) {
    for (BotParameter p : BotParameters.all()) {
      if (p.notAbove() != null
          && Double.parseDouble(values.get(p.name()))
              > Double.parseDouble(values.get(p.notAbove()))) {
        values.put(p.name(), values.put(p.notAbove(), values.get(p.name())));
      }
    }
    return values.entrySet().stream().map(Object::toString).collect(Collectors.joining("\n"));
  }
}
