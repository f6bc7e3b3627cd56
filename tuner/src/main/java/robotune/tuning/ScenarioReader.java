package robotune.tuning;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import robotune.battle.Matchup;
import robotune.battle.Objective;
import robotune.battle.RobotJar;
import robotune.battle.Rules;
import robotune.battle.Scenario;
import robotune.challenge.Challenge;
import robotune.io.Advice;
import robotune.io.InputException;
import robotune.io.TextFile;
import robotune.robot.Bundled;
import robotune.robot.RobotLibrary;

/** Reads whom the robot fights, under which rules, and by what it is judged. */
final class ScenarioReader {
  private static final int MAX_MATCHUPS = 2000;
  private static final int MAX_MELEE = 50;
  private static final Pattern FIELD = Pattern.compile("(\\d{1,6}) *[xX\u00D7] *(\\d{1,6})");

  private final Section top;
  private final Overrides overrides;
  private final RobotLibrary library;
  private final boolean melee;
  private final boolean samples;
  private final List<RobotJar> heldOut;
  private final Scenario scenario;

  ScenarioReader(Section top, Overrides overrides, RobotLibrary library, RobotJar robot) {
    this.top = top;
    this.overrides = overrides;
    this.library = library;
    melee = overrides.melee() || top.flag("melee").orElse(false);
    samples =
        overrides.opponents().isEmpty()
            && overrides.challenge() == null
            && !top.has("opponents")
            && !top.has("challenge");
    List<String> heldOutNames = top.values("heldOut");
    requireWithinLimits(heldOutNames.size(), melee ? heldOutNames.size() : 1, top.place("heldOut"));
    heldOut = find(heldOutNames, top.place("heldOut")).stream().distinct().toList();
    Challenge challenge = challenge(robot);
    List<Matchup> matchups = weighted(matchups(challenge));
    Objective objective = top.text("objective").map(this::objective).orElse(challenge.objective());
    scenario = new Scenario(matchups, rules(challenge.rules()), objective);
    List<String> labels =
        Stream.concat(matchups.stream(), heldOut().stream()).map(Matchup::label).toList();
    if (new HashSet<>(labels).size() < labels.size()) {
      throw new InputException("two different opponents have one name. Give each its own version.");
    }
  }

  Scenario scenario() {
    return scenario;
  }

  List<Matchup> heldOut() {
    return melee && !heldOut.isEmpty()
        ? List.of(new Matchup(heldOut, 1))
        : heldOut.stream().map(Matchup::duel).toList();
  }

  private Challenge challenge(RobotJar robot) {
    boolean given = !overrides.opponents().isEmpty();
    Path file = overrides.challenge();
    if (file != null && (given || overrides.melee())) {
      throw new InputException("--challenge names the opponents. Drop --opponents and --melee.");
    }
    if (file == null && !given && top.has("challenge")) {
      if (melee || top.has("opponents")) {
        throw top.problem(
            "challenge", "a challenge names the opponents. Drop opponents and melee.");
      }
      file = top.path("challenge").orElseThrow();
    }
    if (file != null) {
      return Challenge.read(file, robot);
    }
    String place = given ? "--opponents" : top.place("opponents");
    List<String> names = given ? overrides.opponents() : top.values("opponents");
    if (samples) {
      names = Bundled.nineSamples().stream().map(RobotJar::name).toList();
    }
    List<String> named = melee || names.isEmpty() ? List.of(String.join(",", names)) : names;
    return new Challenge(
        named.stream().map(each -> Challenge.NamedMatchup.of(each, place)).toList(),
        melee ? Rules.MELEE : Rules.DUEL,
        Objective.APS);
  }

  /** An opponent that is listed twice counts twice. */
  private Map<List<RobotJar>, Double> matchups(Challenge challenge) {
    Map<List<RobotJar>, Double> weights = new LinkedHashMap<>();
    for (Challenge.NamedMatchup each : challenge.matchups()) {
      requireWithinLimits(challenge.matchups().size(), each.names().size(), each.place());
      List<RobotJar> opponents =
          find(each.names(), each.place()).stream().filter(o -> !heldOut.contains(o)).toList();
      if (!opponents.isEmpty()) {
        weights.merge(opponents, each.weight(), Double::sum);
      }
    }
    if (weights.isEmpty()) {
      throw top.problem("heldOut", "every opponent is held out. Leave some for the search.");
    }
    return weights;
  }

  private static void requireWithinLimits(int matchups, int inOneBattle, String place) {
    if (matchups > MAX_MATCHUPS || inOneBattle > MAX_MELEE) {
      String limit = MAX_MATCHUPS + " opponents, or " + MAX_MELEE + " in one melee.";
      throw new InputException(place + ": over the limit of " + limit);
    }
  }

  private List<Matchup> weighted(Map<List<RobotJar>, Double> weights) {
    Map<String, Section.Key> given = new LinkedHashMap<>();
    // Opponents from the command line replace the file's, and its weights with them.
    if (overrides.opponents().isEmpty() && overrides.challenge() == null && !overrides.melee()) {
      top.section("weights").ifPresent(table -> table.flatten("", inner -> false, given));
    }
    given.forEach(
        (name, at) -> {
          String place = at.section().place(at.key());
          List<RobotJar> opponents = find(Challenge.NamedMatchup.of(name, place).names(), place);
          double factor = at.section().number(at.key()).orElseThrow();
          if (factor <= 0 || factor > 1e6) {
            throw at.problem("the weight of " + name + " must be above 0 and at most 1000000.");
          }
          if (weights.computeIfPresent(opponents, (unused, weight) -> weight * factor) == null) {
            throw at.problem(name + " has a weight but is not one of the search's opponents.");
          }
        });
    return weights.entrySet().stream()
        .map(weight -> new Matchup(weight.getKey(), weight.getValue()))
        .toList();
  }

  private Rules rules(Rules usual) {
    int rounds =
        top.whole("rounds", 1, Challenge.MAX_ROUNDS).map(Long::intValue).orElse(usual.rounds());
    Rules rules = usual.withRounds(requireNonNullElse(overrides.rounds(), rounds));
    if (rules.rounds() < 1 || rules.rounds() > Challenge.MAX_ROUNDS) {
      throw new InputException("--rounds must be from 1 to " + Challenge.MAX_ROUNDS + ".");
    }
    if (!top.has("field")) {
      return rules;
    }
    Matcher field = FIELD.matcher(String.join("x", top.values("field")));
    int width = field.matches() ? Integer.parseInt(field.group(1)) : 0;
    int height = field.matches() ? Integer.parseInt(field.group(2)) : 0;
    if (Math.min(width, height) < Challenge.MIN_SIDE
        || Math.max(width, height) > Challenge.MAX_SIDE) {
      String sides = Challenge.MIN_SIDE + " to " + Challenge.MAX_SIDE;
      throw top.problem(
          "field", "field is a size such as \"800x600\", with sides from " + sides + ".");
    }
    return rules.withField(width, height);
  }

  private Objective objective(String typed) {
    Map<String, Objective> known = new LinkedHashMap<>();
    for (Objective objective : Objective.values()) {
      known.put(spelling(objective.name()), objective);
    }
    Objective objective = known.get(spelling(typed));
    if (objective == null) {
      String advice = Advice.nearestOrAll(typed, known.keySet());
      throw top.problem("objective", "\"" + typed + "\" is not an objective. " + advice);
    }
    return objective;
  }

  private static String spelling(String name) {
    return name.toLowerCase(Locale.ROOT).replace('_', '-').replace(' ', '-');
  }

  private List<RobotJar> find(List<String> names, String place) {
    return TextFile.at(place, () -> names.stream().map(this::find).toList());
  }

  /** The default opponents stay the bundled ones, whatever else the user's folders hold. */
  private RobotJar find(String name) {
    return Bundled.nineSamples().stream()
        .filter(sample -> samples && sample.name().equals(name))
        .findFirst()
        .orElseGet(() -> library.find(name));
  }
}
