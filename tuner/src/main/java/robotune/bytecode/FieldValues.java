package robotune.bytecode;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Makes a class's static initialiser set fields to given values. Each is set where the source
 * assigns it, so that fields computed from it follow, as they would after an edit of the source.
 */
public final class FieldValues {
  private static final Pattern NAME = Pattern.compile("(.+)\\.([^.\\[]+)((?:\\[\\d+])*)");
  private static final Pattern INDEX = Pattern.compile("\\d+");

  private FieldValues() {}

  /**
   * Builds in those of the values, by names such as {@code my.Bot.powers[2]}, that are this
   * class's.
   */
  public static void apply(ClassNode type, Map<String, String> fields) {
    apply(type, fields.keySet(), name -> Classes.code(new LdcInsnNode(fields.get(name))));
  }

  /** The same, with code that leaves a named field's value on the stack as text. */
  public static void apply(ClassNode type, Set<String> names, Function<String, InsnList> text) {
    for (String name : new TreeSet<>(names)) {
      Matcher parts = NAME.matcher(name);
      if (parts.matches() && parts.group(1).replace('.', '/').equals(type.name)) {
        FieldNode field =
            type.fields.stream()
                .filter(candidate -> candidate.name.equals(parts.group(2)))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("There is no field " + name));
        set(type, field, indices(parts.group(3)), () -> text.apply(name));
      }
    }
  }

  /** The numbers in the brackets that end an element's name, such as {@code [2][0]}. */
  public static List<Integer> indices(String brackets) {
    return INDEX.matcher(brackets).results().map(index -> Integer.valueOf(index.group())).toList();
  }

  private static void set(
      ClassNode type, FieldNode field, List<Integer> indices, Supplier<InsnList> text) {
    InsnList code = Classes.initialiser(type).orElseGet(() -> addInitialiser(type)).instructions;
    for (AbstractInsnNode instruction : code.toArray()) {
      if (instruction.getOpcode() == Opcodes.RETURN) {
        code.insertBefore(instruction, assignment(type, field, indices, text.get()));
      } else if (instruction instanceof FieldInsnNode store
          && store.getOpcode() == Opcodes.PUTSTATIC
          && store.owner.equals(type.name)
          && store.name.equals(field.name)
          // The rows of a nested array may not exist yet.
          && indices.size() < 2) {
        code.insert(instruction, assignment(type, field, indices, text.get()));
      }
    }
    if (indices.isEmpty()) {
      code.insert(assignment(type, field, indices, text.get()));
    }
  }

  private static MethodNode addInitialiser(ClassNode type) {
    MethodNode initialiser =
        new MethodNode(Opcodes.ACC_STATIC, Classes.INITIALISER, "()V", null, null);
    initialiser.instructions.add(new InsnNode(Opcodes.RETURN));
    type.methods.add(initialiser);
    return initialiser;
  }

  private static InsnList assignment(
      ClassNode type, FieldNode field, List<Integer> indices, InsnList text) {
    Type valueType = Type.getType(field.desc.substring(indices.size()));
    InsnList code = new InsnList();
    for (int depth = 0; depth < indices.size(); depth++) {
      code.add(
          depth == 0
              ? new FieldInsnNode(Opcodes.GETSTATIC, type.name, field.name, field.desc)
              : new InsnNode(Opcodes.AALOAD));
      code.add(new LdcInsnNode(indices.get(depth)));
    }
    code.add(text);
    code.add(parser(valueType));
    code.add(
        indices.isEmpty()
            ? new FieldInsnNode(Opcodes.PUTSTATIC, type.name, field.name, field.desc)
            : new InsnNode(valueType.getOpcode(Opcodes.IASTORE)));
    return code;
  }

  private static MethodInsnNode parser(Type type) {
    String descriptor = "(Ljava/lang/String;)" + type.getDescriptor();
    if (type.getSort() == Type.OBJECT) {
      // Enums and boxed numbers alike.
      return Classes.callStatic(type.getInternalName(), "valueOf", descriptor);
    }
    String primitive = type.getClassName();
    String capitalised = Character.toUpperCase(primitive.charAt(0)) + primitive.substring(1);
    return Classes.callStatic(
        "java/lang/" + (type.getSort() == Type.INT ? "Integer" : capitalised),
        "parse" + capitalised,
        descriptor);
  }
}
