package robotune.bot.config;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import robotune.bot.world.World;

/** The interchangeable strategies for one part of the robot, and the key that chooses one. */
public final class Family<T> {
  private final String key;
  private final String usual;
  private final String meaning;
  private final Map<String, BiFunction<Config, World, T>> factories = new LinkedHashMap<>();
  private final Map<String, List<BotParameter>> declarations = new LinkedHashMap<>();
  private final List<String> advanced = new ArrayList<>();

  public Family(String key, String usual, String meaning) {
    this.key = key;
    this.usual = usual;
    this.meaning = meaning;
  }

  /** Registers a strategy. Several strategies may list the same parameter. */
  public Family<T> with(
      String name, BiFunction<Config, World, T> factory, List<BotParameter> parameters) {
    factories.put(name, factory);
    declarations.put(name, parameters);
    return this;
  }

  /** Registers a strategy that only opponents stronger than Robocode's samples call for. */
  public Family<T> withAdvanced(
      String name, BiFunction<Config, World, T> factory, List<BotParameter> parameters) {
    advanced.add(name);
    return with(name, factory, parameters);
  }

  /** The choice, then each strategy's parameters, which count only under those that list them. */
  public List<BotParameter> parameters() {
    BotParameter choice = choice();
    Map<String, BotParameter> all = new LinkedHashMap<>();
    all.put(key, choice);
    for (Map.Entry<String, List<BotParameter>> strategy : declarations.entrySet()) {
      for (BotParameter own : strategy.getValue()) {
        all.put(own.name(), all.getOrDefault(own.name(), own).when(choice, strategy.getKey()));
      }
    }
    return new ArrayList<>(all.values());
  }

  /** The strategy that a config chooses. It lasts for a battle, so it may learn across rounds. */
  public T create(Config config, World world) {
    return Objects.requireNonNull(factories.get(config.choice(choice()))).apply(config, world);
  }

  private BotParameter choice() {
    return BotParameter.choice(key, new ArrayList<>(factories.keySet()), usual, meaning)
        .withAdvanced(advanced);
  }
}
