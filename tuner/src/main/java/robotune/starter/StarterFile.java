package robotune.starter;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static robotune.starter.TomlText.array;
import static robotune.starter.TomlText.key;
import static robotune.starter.TomlText.quote;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import robotune.battle.RobotJar;
import robotune.config.BundledBot;
import robotune.config.Subject;
import robotune.io.InputException;
import robotune.io.TextFile;
import robotune.robot.Bundled;
import robotune.robot.RobotCode;
import robotune.robot.RobotLibrary;
import robotune.robot.TunableField;
import robotune.robot.TunableFields;
import robotune.space.Domain;
import robotune.space.Parameter;
import robotune.text.PropertiesText;

/** Drafts a tuning file for a robot, from its code and without running any of it. */
public final class StarterFile {
  private static final Pattern NUMBER = Pattern.compile("-?\\d{1,9}(\\.\\d+)?");

  /** PI, TWO_PI and the like are not for tuning. */
  private static final Pattern PI = Pattern.compile("(^|_)PI($|_)");

  /** Keeps the draft for a robot with large tables within the size of a tuning file. */
  private static final int MAX_NOTES = 300;

  private final RobotJar robot;
  private final String robotName;
  private final List<Path> paths;
  private final List<String> opponents;
  private final List<String> settings = new ArrayList<>();
  private final List<String> tuned = new ArrayList<>();
  private final List<String> leftOut = new ArrayList<>();

  public StarterFile(String robotName, List<Path> paths, List<String> opponents) {
    RobotLibrary library = RobotLibrary.open(paths, List.of());
    this.robot = library.find(robotName);
    this.robotName = robotName.strip();
    this.paths = paths;
    this.opponents = opponents.stream().map(name -> library.find(name).name()).toList();
    if (robot.className().equals(Bundled.BOT)) {
      BundledBot.subject(robot).parameters().forEach(this::addDeclared);
    } else {
      addFields(new TunableFields(new RobotCode(robot)).all());
      addProperties();
    }
    if (tuned.isEmpty()) {
      throw new InputException(
          robot.name()
              + " has nothing to tune yet. Keep each value to tune in a field such as"
              + " \"static double step = 100;\"."
              + leftOut.stream().map(note -> "\n  " + note).collect(joining()));
    }
  }

  public String fileName() {
    return robot.className().substring(robot.className().lastIndexOf('.') + 1) + ".toml";
  }

  /** The text for a file at this place, which its paths start from. */
  public String text(Path file) {
    Path folder = file.toAbsolutePath().normalize().resolveSibling("");
    List<String> lines = new ArrayList<>();
    lines.add("robot = " + quote(robotName));
    lines.add("robots = " + array(paths.stream().map(path -> relative(folder, path)).toList()));
    lines.addAll(settings);
    lines.add(
        opponents.isEmpty()
            ? "# opponents = [\"sample.Walls\", \"sample.Crazy\"]  # default: the nine samples"
            : "opponents = " + array(opponents));
    lines.add("# heldOut = [\"sample.TrackFire\"]  # kept out of the search, to show overfitting");
    lines.add("# time = \"10m\"");
    lines.add("");
    lines.add("[parameters]  # Delete those that should stay as they are.");
    lines.addAll(tuned);
    if (!leftOut.isEmpty()) {
      lines.add("\n# Not tuned:");
      leftOut.stream().limit(MAX_NOTES).forEach(note -> lines.add("# " + note));
    }
    if (leftOut.size() > MAX_NOTES) {
      lines.add("# and " + (leftOut.size() - MAX_NOTES) + " more");
    }
    return String.join("\n", lines) + "\n";
  }

  private void addDeclared(Parameter parameter) {
    tuned.add(key(parameter.name()) + " = { " + StarterRanges.all(parameter.domain()) + " }");
  }

  private void addFields(List<TunableField> fields) {
    Map<String, Long> uses =
        fields.stream().collect(Collectors.groupingBy(TunableField::member, Collectors.counting()));
    for (TunableField field : fields) {
      String current = field.current();
      boolean blank = current == null || current.equals("0") || current.equals("false");
      String name = uses.getOrDefault(field.member(), 0L) > 1 ? field.name() : field.member();
      if (PI.matcher(field.member()).find()
          || (field.state() && (blank || field.obstacle() != null))) {
        continue;
      }
      if (field.obstacle() != null) {
        leftOut.add(field.name() + " " + field.obstacle());
      } else if (current == null) {
        leftOut.add(field.name() + " has no plain value in the code. To tune it, give it a start.");
      } else {
        String range =
            "field = " + quote(field.name()) + ", " + StarterRanges.around(field.domain(), current);
        String doubt = field.indirect() ? "it only serves to compute other fields" : "";
        add(name, range, current, field.state() ? "the robot changes it as it fights" : doubt);
      }
    }
  }

  private void addProperties() {
    Optional<Map.Entry<String, byte[]>> file =
        robot.files().entrySet().stream()
            .filter(
                each ->
                    each.getKey().matches(Pattern.quote(robot.dataFolder()) + "[^/]+\\.properties"))
            .min(Comparator.comparing(each -> !each.getKey().endsWith(Subject.PROPERTIES_FILE)));
    if (file.isEmpty()) {
      return;
    }
    settings.add(
        "properties = " + quote(file.get().getKey().substring(robot.dataFolder().length())));
    for (PropertiesText.Entry entry :
        TextFile.config(file.get().getKey(), file.get().getValue()).entries()) {
      String value = entry.value();
      if (NUMBER.matcher(value).matches()) {
        boolean whole = !value.contains(".");
        Domain any = new Domain.Range(Integer.MIN_VALUE, Integer.MAX_VALUE, whole, false);
        add(entry.key(), StarterRanges.around(any, value) + ", whole = " + whole, value, "");
      } else if (value.equals("true") || value.equals("false")) {
        add(entry.key(), "choices = [false, true]", value, "");
      }
    }
  }

  private void add(String name, String range, String current, String doubt) {
    String line = key(name) + " = { " + range + " }  # now " + current;
    if (!doubt.isEmpty()) {
      leftOut.add(line + "; " + doubt);
    } else if (current.matches("-?0(\\.0*)?")) {
      leftOut.add(line + ", which says nothing of its scale");
    } else if (tuned.size() < Subject.MAX_PARAMETERS) {
      tuned.add(line);
    } else {
      leftOut.add(line + "; past the limit on parameters");
    }
  }

  /** Relative where that is short, so that the two can move together. */
  private static String relative(Path folder, Path path) {
    Path whole = path.toAbsolutePath().normalize();
    boolean near = whole.startsWith(requireNonNullElse(folder.getParent(), folder));
    String text = (near ? folder.relativize(whole) : whole).toString().replace('\\', '/');
    return text.isEmpty() ? "." : text;
  }
}
