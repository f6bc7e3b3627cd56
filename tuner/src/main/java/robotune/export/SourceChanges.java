package robotune.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import robotune.config.Subject;
import robotune.robot.ClassFiles;
import robotune.robot.RobotCode;
import robotune.robot.Sources;
import robotune.robot.TunableField;
import robotune.robot.TunableFields;

/** The edits that give a robot's sources the tuned values of its fields. */
public final class SourceChanges {
  private final Map<String, byte[]> edited = new TreeMap<>();
  private final Set<String> outdated = new TreeSet<>();
  private final List<String> instructions = new ArrayList<>();

  public SourceChanges(Subject subject, Map<String, String> config) throws IOException {
    Map<String, String> values = subject.values(config).fields();
    if (values.isEmpty()) {
      return;
    }
    TunableFields fields = new TunableFields(new RobotCode(subject.robot()));
    Map<String, Map<TunableField, String>> bySource = new TreeMap<>();
    values.forEach(
        (name, value) -> {
          TunableField field = fields.find(name);
          if (!value.equals(field.current())) {
            String source = Sources.pathFor(ClassFiles.path(field.owner()));
            bySource.computeIfAbsent(source, unused -> new LinkedHashMap<>()).put(field, value);
          }
        });
    for (Map.Entry<String, Map<TunableField, String>> source : bySource.entrySet()) {
      edit(source.getKey(), subject.robot().files().get(source.getKey()), source.getValue());
    }
  }

  /** What to paste where, a line an item; empty if no field changes. */
  public List<String> instructions() {
    return instructions;
  }

  /** Brings the sources among a robot's files up to date, dropping any that cannot be. */
  void applyTo(Map<String, byte[]> files) {
    files.putAll(edited);
    files.keySet().removeAll(outdated);
  }

  private void edit(String path, byte @Nullable [] content, Map<TunableField, String> values)
      throws IOException {
    // Latin-1 keeps every byte as it is, whatever the real encoding.
    String source = content == null ? "" : new String(content, ISO_8859_1);
    Optional<Initialisers> parsed = content == null ? Optional.empty() : Initialisers.parse(source);
    SortedMap<Initialisers.Span, String> edits =
        new TreeMap<>(Comparator.comparingInt(Initialisers.Span::start).reversed());
    List<String> additions = new ArrayList<>();
    values.forEach(
        (field, value) ->
            parsed
                .flatMap(initialisers -> initialisers.find(field))
                .ifPresentOrElse(
                    span -> edits.put(span, literal(field, value)),
                    () -> additions.add(addition(field, value))));
    StringBuilder text = new StringBuilder(source);
    edits.forEach(
        (span, literal) -> text.replace(span.start(), span.end(), literal + breaks(source, span)));
    describe(path, source.lines().toList(), text.toString().lines().toList());
    instructions.addAll(additions);
    if (additions.isEmpty()) {
      edited.put(path, text.toString().getBytes(ISO_8859_1));
    } else {
      outdated.add(path);
    }
  }

  private void describe(String path, List<String> before, List<String> after) {
    for (int i = 0; i < Math.min(before.size(), after.size()); i++) {
      if (!before.get(i).equals(after.get(i))) {
        String line = new String(after.get(i).getBytes(ISO_8859_1), UTF_8);
        instructions.add(path + ":" + (i + 1) + ": " + line.strip());
      }
    }
  }

  /** The line breaks inside a replaced value, kept so that no line number moves. */
  private static String breaks(String source, Initialisers.Span span) {
    return source.substring(span.start(), span.end()).replaceAll("[^\r\n]", "");
  }

  private static String addition(TunableField field, String value) {
    return field.owner().replace('$', '.')
        + ": "
        + field.member()
        + " = "
        + literal(field, value)
        + ";";
  }

  /** A type nested in the field's own class needs no qualifier. */
  private static String relative(String type, String owner) {
    String prefix = owner.replace('$', '.') + ".";
    return type.startsWith(prefix) ? type.substring(prefix.length()) : type;
  }

  private static String literal(TunableField field, String value) {
    return switch (field.type()) {
      case "float" -> value + "f";
      case "double" -> value.contains(".") ? value : value + ".0";
      case "boolean", "byte", "short", "int", "long" -> value;
      default -> relative(field.type(), field.owner()) + "." + value;
    };
  }
}
