package robotune.worker.robot;

import java.util.Arrays;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import robotune.bytecode.Classes;

/** Rewrites the sources of chance in a robot's class to follow from the battle's seed. */
final class Seeding {
  private static final String RANDOM = "java/util/Random";
  private static final String HASH_FIELD = "robotune$hash";

  private Seeding() {}

  static void seedRandomness(ClassNode type) {
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        if (instruction instanceof MethodInsnNode call) {
          seed(method.instructions, call);
        } else if (instruction instanceof InvokeDynamicInsnNode lambda) {
          Arrays.setAll(
              lambda.bsmArgs,
              i -> lambda.bsmArgs[i] instanceof Handle handle ? seeded(handle) : lambda.bsmArgs[i]);
        }
      }
    }
  }

  /** Identity hash codes order a robot's hash maps, and differ from one battle to the next. */
  static void fixIdentityHash(ClassNode type) {
    if (!"java/lang/Object".equals(type.superName)
        || Classes.has(type.access, Opcodes.ACC_INTERFACE)
        || type.methods.stream().anyMatch(method -> method.name.equals("hashCode"))) {
      return;
    }
    type.fields.add(
        new FieldNode(Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC, HASH_FIELD, "I", null, null));
    MethodNode hashCode = new MethodNode(Opcodes.ACC_PUBLIC, "hashCode", "()I", null, null);
    hashCode.instructions =
        Classes.code(
            new VarInsnNode(Opcodes.ALOAD, 0),
            new InsnNode(Opcodes.DUP),
            new FieldInsnNode(Opcodes.GETFIELD, type.name, HASH_FIELD, "I"),
            Classes.callStatic(RobotSupport.NAME, "identityHash", "(I)I"),
            new InsnNode(Opcodes.DUP_X1),
            new FieldInsnNode(Opcodes.PUTFIELD, type.name, HASH_FIELD, "I"),
            new InsnNode(Opcodes.IRETURN));
    type.methods.add(hashCode);
  }

  private static void seed(InsnList code, MethodInsnNode call) {
    switch (call.owner + "." + call.name + call.desc) {
      case "java/lang/Math.random()D", "java/lang/StrictMath.random()D" ->
          call.owner = RobotSupport.NAME;
      case "java/util/Random.<init>()V", "java/util/SplittableRandom.<init>()V" -> {
        code.insertBefore(call, newSeed());
        call.desc = "(J)V";
      }
      case "java/util/Collections.shuffle(Ljava/util/List;)V" -> {
        code.insertBefore(
            call, Classes.callStatic(RobotSupport.NAME, "generator", "()Ljava/util/Random;"));
        call.desc = "(Ljava/util/List;Ljava/util/Random;)V";
      }
      case "java/lang/System.currentTimeMillis()J", "java/lang/System.nanoTime()J" -> {
        if (call.getNext() instanceof MethodInsnNode next
            && next.owner.equals(RANDOM)
            && next.desc.equals("(J)V")) {
          code.set(call, newSeed());
        }
      }
      default -> {}
    }
  }

  private static Handle seeded(Handle handle) {
    return switch (handle.getOwner() + "." + handle.getName() + handle.getDesc()) {
      case "java/lang/Math.random()D", "java/lang/StrictMath.random()D" ->
          new Handle(Opcodes.H_INVOKESTATIC, RobotSupport.NAME, "random", "()D", false);
      case "java/util/Random.<init>()V" ->
          new Handle(
              Opcodes.H_INVOKESTATIC,
              RobotSupport.NAME,
              "newRandom",
              "()Ljava/util/Random;",
              false);
      default -> handle;
    };
  }

  private static MethodInsnNode newSeed() {
    return Classes.callStatic(RobotSupport.NAME, "newSeed", "()J");
  }
}
