package robotune.config;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import robotune.battle.RobotJar;
import robotune.bot.BotParameters;
import robotune.bot.config.BotParameter;
import robotune.io.TextFile;
import robotune.robot.Bundled;
import robotune.space.Domain;
import robotune.space.Parameter;

/** Reads the bundled bot's declarations, which is all that the tuner knows of its insides. */
public final class BundledBot {
  private BundledBot() {}

  /** The bundled bot, or a jar exported from it, with all that it declares. */
  public static Subject subject(RobotJar robot) {
    Map<String, String> defaults = new LinkedHashMap<>();
    BotParameters.all().forEach(declared -> defaults.put(declared.name(), declared.defaultValue()));
    return new Subject(
        robot,
        DataFileName.in(robot, Subject.PROPERTIES_FILE),
        BotParameters.all().stream().map(BundledBot::parameter).toList(),
        defaults);
  }

  /** The bot with a config inside it, under a version that tells it from the other configs. */
  public static RobotJar withConfig(TextFile config, String version) {
    RobotJar bot = Bundled.bot();
    Subject subject = subject(bot);
    Map<String, String> values =
        ConfigFile.overlay(subject, subject.defaults(), config.name(), config.entries());
    Map<String, byte[]> files = new HashMap<>(bot.files());
    subject
        .values(values)
        .dataFiles()
        .forEach((name, text) -> files.put(bot.dataFolder() + name, text.getBytes(UTF_8)));
    return RobotJar.of(bot.className(), version, files);
  }

  private static Parameter parameter(BotParameter declared) {
    Domain domain =
        declared.kind() == BotParameter.Kind.CHOICE
            ? new Domain.Choices(declared.choices())
            : new Domain.Range(
                declared.min(),
                declared.max(),
                declared.kind() == BotParameter.Kind.INTEGER,
                declared.logScale());
    return new Parameter(
        declared.name(),
        domain,
        declared.meaning(),
        declared.conditions(),
        declared.notAbove(),
        null);
  }
}
