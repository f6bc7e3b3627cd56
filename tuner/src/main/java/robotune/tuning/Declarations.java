package robotune.tuning;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import robotune.battle.RobotJar;
import robotune.bot.config.Config;
import robotune.bot.config.ConfigException;
import robotune.bot.config.Parameter;
import robotune.bot.config.Parameters;
import robotune.bot.config.PropertiesText;
import robotune.io.InputException;
import robotune.space.Domain;

/** Carries parameters between the search's terms and the bot's, whose checks serve every robot. */
final class Declarations {
  private Declarations() {}

  /** The bundled bot, or a jar exported from it, with all that it declares. */
  static Subject bot(RobotJar robot) {
    Map<String, String> defaults = new LinkedHashMap<>();
    Parameters.all().forEach(declared -> defaults.put(declared.name(), declared.defaultValue()));
    return new Subject(
        robot,
        SubjectReader.PROPERTIES_FILE,
        Parameters.all().stream().map(Declarations::forSearch).toList(),
        defaults);
  }

  /** A subject's parameters with the base config as their defaults, and the order among them. */
  static List<Parameter> forChecking(Subject subject, Map<String, String> base) {
    List<Parameter> declared = new ArrayList<>();
    for (robotune.space.Parameter parameter : subject.parameters()) {
      String usual = parameter.domain() instanceof Domain.Range ? base.get(parameter.name()) : null;
      Parameter one = forChecking(parameter, usual == null ? 0 : Double.parseDouble(usual));
      String ceiling = parameter.notAbove();
      declared.add(ceiling == null ? one : one.atMost(named(ceiling)));
    }
    return declared;
  }

  /** A declaration that only stands for its name. */
  static Parameter named(String name) {
    return Parameter.choice(name, List.of(), "", "");
  }

  /** The canonical text of a value that the parameter can take. */
  static String check(String fileName, int line, robotune.space.Parameter parameter, String value) {
    return check(
        fileName,
        new PropertiesText.Entry(parameter.name(), value, line),
        forChecking(parameter, 0));
  }

  private static Parameter forChecking(robotune.space.Parameter parameter, double usual) {
    String name = parameter.name();
    if (parameter.domain() instanceof Domain.Choices choices) {
      return Parameter.choice(name, choices.names(), "", "");
    }
    Domain.Range range = (Domain.Range) parameter.domain();
    return range.whole()
        ? Parameter.integer(name, (int) range.min(), (int) range.max(), (int) usual, "")
        : Parameter.real(name, range.min(), range.max(), usual, "");
  }

  /** The canonical value of every declared key. */
  static Map<String, String> check(
      String fileName, List<PropertiesText.Entry> entries, List<Parameter> declared) {
    try {
      return Config.of(fileName, entries, declared).values();
    } catch (ConfigException e) {
      throw new InputException(String.valueOf(e.getMessage()), e);
    }
  }

  /** The canonical value of one entry. */
  static String check(String fileName, PropertiesText.Entry entry, Parameter declared) {
    return requireNonNull(check(fileName, List.of(entry), List.of(declared)).get(entry.key()));
  }

  static String number(double value) {
    return Parameter.format(value);
  }

  private static robotune.space.Parameter forSearch(Parameter declared) {
    Domain domain =
        declared.kind() == Parameter.Kind.CHOICE
            ? new Domain.Choices(declared.choices())
            : new Domain.Range(
                declared.min(),
                declared.max(),
                declared.kind() == Parameter.Kind.INTEGER,
                declared.logScale());
    return new robotune.space.Parameter(
        declared.name(),
        domain,
        declared.meaning(),
        declared.conditions(),
        declared.notAbove(),
        null);
  }
}
