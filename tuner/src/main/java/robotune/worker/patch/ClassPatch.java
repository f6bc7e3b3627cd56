package robotune.worker.patch;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;
import robotune.bytecode.Classes;
import robotune.io.Versions;

/**
 * Edits to one of Robocode's classes; each fails loudly if it does not find its target. A method is
 * named by its name, followed by the start of its descriptor where it is overloaded. A hook is a
 * static method in {@code worker.engine}, named as {@code Class.method}.
 */
final class ClassPatch {
  static final String HOOKS = "robotune/worker/engine/";
  static final String EVERY_METHOD = "";

  private final List<UnaryOperator<ClassNode>> edits = new ArrayList<>();

  ClassNode apply(ClassNode original) {
    ClassNode type = original;
    for (UnaryOperator<ClassNode> edit : edits) {
      type = edit.apply(type);
    }
    return type;
  }

  /** Makes void methods do nothing. */
  ClassPatch empty(String... methods) {
    for (String name : methods) {
      eachMethod(name, (type, method) -> setBody(method, new InsnList()));
    }
    return this;
  }

  /**
   * Makes a method call a hook instead, with these of its fields ("this" too), then its arguments.
   */
  ClassPatch replace(String name, String hook, String... fields) {
    return eachMethod(
        name,
        (type, method) ->
            setBody(method, call(type, hook, fields, method, Type.getReturnType(method.desc))));
  }

  /** Makes a method first call a hook, with these of its fields, then its arguments. */
  ClassPatch prepend(String name, String hook, String... fields) {
    return eachMethod(
        name,
        (type, method) ->
            method.instructions.insert(call(type, hook, fields, method, Type.VOID_TYPE)));
  }

  /**
   * Sends a method's calls of {@code Owner.callee} to a hook, with these fields as last arguments.
   */
  ClassPatch redirect(String name, String callee, String hook, String... fields) {
    return eachInstruction(
        name,
        callee,
        instruction ->
            instruction instanceof MethodInsnNode call
                && (call.owner + "." + call.name).endsWith("/" + callee),
        (type, instruction) -> {
          MethodInsnNode call = (MethodInsnNode) instruction;
          List<Type> arguments = new ArrayList<>(List.of(Type.getArgumentTypes(call.desc)));
          if (call.getOpcode() != Opcodes.INVOKESTATIC) {
            arguments.add(0, Type.getObjectType(call.owner));
          }
          InsnList code = load(type, fields, arguments);
          code.add(hookCall(hook, Type.getReturnType(call.desc), arguments));
          return code;
        });
  }

  /** Puts a hook in place of the {@code %} of two doubles. */
  ClassPatch remainder(String hook) {
    return eachInstruction(
        EVERY_METHOD,
        "%",
        instruction -> instruction.getOpcode() == Opcodes.DREM,
        (type, instruction) ->
            Classes.code(
                hookCall(hook, Type.DOUBLE_TYPE, List.of(Type.DOUBLE_TYPE, Type.DOUBLE_TYPE))));
  }

  /** Takes out the locking of {@code synchronized} blocks. */
  ClassPatch unlock() {
    return eachInstruction(
        EVERY_METHOD,
        "synchronized",
        instruction ->
            instruction.getOpcode() == Opcodes.MONITORENTER
                || instruction.getOpcode() == Opcodes.MONITOREXIT,
        (type, instruction) -> Classes.code(new InsnNode(Opcodes.POP)));
  }

  /** Uses another class, with the same methods, wherever this one uses the given one. */
  ClassPatch substitute(Class<?> used, String replacement) {
    String old = Type.getInternalName(used);
    edits.add(
        type -> {
          require(
              Classes.instructions(type)
                  .anyMatch(
                      instruction ->
                          instruction instanceof TypeInsnNode made && made.desc.equals(old)),
              type,
              old);
          ClassNode remapped = new ClassNode();
          type.accept(
              new ClassRemapper(remapped, new SimpleRemapper(Opcodes.ASM9, old, replacement)));
          return remapped;
        });
    return this;
  }

  /** Makes an exception cheap to throw. */
  ClassPatch dropStackTrace() {
    edits.add(
        type -> {
          MethodNode fill =
              new MethodNode(
                  Opcodes.ACC_PUBLIC, "fillInStackTrace", "()Ljava/lang/Throwable;", null, null);
          setBody(fill, Classes.code(new VarInsnNode(Opcodes.ALOAD, 0)));
          type.methods.add(fill);
          return type;
        });
    return this;
  }

  /** Makes methods public, and the class implement an interface of ours that declares them. */
  ClassPatch expose(String ourInterface, String... methods) {
    for (String name : methods) {
      eachMethod(
          name,
          (type, method) ->
              method.access = (method.access & ~Opcodes.ACC_PRIVATE) | Opcodes.ACC_PUBLIC);
    }
    edits.add(
        type -> {
          type.interfaces.add(HOOKS + ourInterface);
          return type;
        });
    return this;
  }

  private ClassPatch eachMethod(String name, BiConsumer<ClassNode, MethodNode> edit) {
    edits.add(
        type -> {
          List<MethodNode> methods = methods(type, name);
          require(!methods.isEmpty(), type, name);
          methods.forEach(method -> edit.accept(type, method));
          return type;
        });
    return this;
  }

  private ClassPatch eachInstruction(
      String name,
      String target,
      Predicate<AbstractInsnNode> matches,
      BiFunction<ClassNode, AbstractInsnNode, InsnList> replacement) {
    edits.add(
        type -> {
          boolean found = false;
          for (MethodNode method : methods(type, name)) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
              if (matches.test(instruction)) {
                method.instructions.insert(instruction, replacement.apply(type, instruction));
                method.instructions.remove(instruction);
                found = true;
              }
            }
          }
          require(found, type, target + " in " + name);
          return type;
        });
    return this;
  }

  private static List<MethodNode> methods(ClassNode type, String name) {
    String start = name.isEmpty() || name.contains("(") ? name : name + "(";
    return type.methods.stream()
        .filter(method -> (method.name + method.desc).startsWith(start))
        .toList();
  }

  private static InsnList call(
      ClassNode type, String hook, String[] fields, MethodNode method, Type result) {
    List<Type> arguments = new ArrayList<>();
    InsnList code = load(type, fields, arguments);
    int slot = Classes.has(method.access, Opcodes.ACC_STATIC) ? 0 : 1;
    for (Type argument : Type.getArgumentTypes(method.desc)) {
      code.add(new VarInsnNode(argument.getOpcode(Opcodes.ILOAD), slot));
      arguments.add(argument);
      slot += argument.getSize();
    }
    code.add(hookCall(hook, result, arguments));
    return code;
  }

  private static InsnList load(ClassNode type, String[] fields, List<Type> arguments) {
    InsnList code = new InsnList();
    for (String name : fields) {
      code.add(new VarInsnNode(Opcodes.ALOAD, 0));
      if (name.equals("this")) {
        arguments.add(Type.getObjectType(type.name));
      } else {
        List<FieldNode> found =
            type.fields.stream().filter(field -> field.name.equals(name)).toList();
        require(!found.isEmpty(), type, name);
        code.add(new FieldInsnNode(Opcodes.GETFIELD, type.name, name, found.get(0).desc));
        arguments.add(Type.getType(found.get(0).desc));
      }
    }
    return code;
  }

  private static MethodInsnNode hookCall(String hook, Type result, List<Type> arguments) {
    int dot = hook.indexOf('.');
    return Classes.callStatic(
        HOOKS + hook.substring(0, dot),
        hook.substring(dot + 1),
        Type.getMethodDescriptor(result, arguments.toArray(Type[]::new)));
  }

  private static void setBody(MethodNode method, InsnList body) {
    body.add(new InsnNode(Type.getReturnType(method.desc).getOpcode(Opcodes.IRETURN)));
    method.instructions = body;
    method.tryCatchBlocks.clear();
    method.localVariables = null;
  }

  private static void require(boolean found, ClassNode type, String target) {
    if (!found) {
      throw new IllegalStateException(
          "Cannot patch "
              + type.name
              + ": it has no "
              + target
              + ". Is this Robocode "
              + Versions.ROBOCODE
              + "?");
    }
  }
}
