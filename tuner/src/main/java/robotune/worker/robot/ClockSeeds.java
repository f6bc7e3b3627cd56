package robotune.worker.robot;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;
import robotune.bytecode.Classes;
import robotune.bytecode.Hierarchy;
import robotune.worker.shared.RobotRefusal;

/**
 * Where a reading of the clock ends up in a generator's seed, takes a number from Math.random
 * instead. It follows each seed back through arithmetic, variables, fields, arguments and results.
 */
final class ClockSeeds {
  private static final Pattern CLOCK =
      Pattern.compile(
          "java/(lang/System\\.(currentTimeMillis|nanoTime)|util/(Date|(Gregorian)?Calendar)\\.(get|hashCode).*|time/.*)\\(.*\\)[IJ]");
  private static final Set<String> GENERATORS =
      Set.of("java/util/Random", "java/util/SplittableRandom", "java/security/SecureRandom");

  /** Bits that a Random ignores. They put the reading in the past, so that no wait for it lasts. */
  private static final long LONG_AGO = -1L << 48;

  /** An instruction, and the method that it is in. */
  private record Site(ClassNode type, MethodNode method, AbstractInsnNode instruction) {}

  private final List<Site> sites = new ArrayList<>();
  private final Map<MethodNode, Frame<SourceValue>[]> frames = new HashMap<>();
  private final Set<Site> sources = new LinkedHashSet<>();
  private final Deque<Site> unfollowed = new ArrayDeque<>();

  private ClockSeeds(RobotClasses classes) {
    for (ClassNode type : classes.all()) {
      for (MethodNode method : type.methods) {
        method.instructions.forEach(instruction -> sites.add(new Site(type, method, instruction)));
      }
    }
  }

  static void replace(RobotClasses classes) {
    if (classes.all().stream()
        .flatMap(Classes::instructions)
        .noneMatch(instruction -> seeds(instruction, classes.hierarchy()))) {
      return;
    }
    ClockSeeds flow = new ClockSeeds(classes);
    flow.followOperands(site -> seeds(site.instruction(), classes.hierarchy()), 0);
    for (Site site = flow.unfollowed.poll(); site != null; site = flow.unfollowed.poll()) {
      flow.follow(site);
    }
    for (Site site : flow.sources) {
      if (site.instruction() instanceof MethodInsnNode call && isClock(call)) {
        site.method().instructions.insert(call, draw(call.desc.endsWith("J")));
      }
    }
  }

  private static boolean seeds(AbstractInsnNode instruction, Hierarchy hierarchy) {
    if (instruction instanceof MethodInsnNode call
        && call.desc.equals("(J)V")
        && (call.name.equals("setSeed") || call.name.equals(Classes.CONSTRUCTOR))) {
      return GENERATORS.contains(call.owner)
          || hierarchy.ancestors(call.owner).contains("java/util/Random");
    }
    return false;
  }

  private static boolean isClock(MethodInsnNode call) {
    return CLOCK.matcher(call.owner + "." + call.name + call.desc).matches();
  }

  private static InsnList draw(boolean isLong) {
    InsnList code =
        Classes.code(
            new InsnNode(isLong ? Opcodes.POP2 : Opcodes.POP),
            Classes.callStatic("java/lang/Math", "random", "()D"),
            Classes.callStatic("java/lang/Double", "doubleToLongBits", "(D)J"));
    code.add(
        isLong
            ? Classes.code(new LdcInsnNode(LONG_AGO), new InsnNode(Opcodes.LOR))
            : Classes.code(
                new InsnNode(Opcodes.L2I),
                new LdcInsnNode(Integer.MAX_VALUE),
                new InsnNode(Opcodes.IAND)));
    return code;
  }

  /** Finds what the value that an instruction gives was made from. */
  private void follow(Site site) {
    AbstractInsnNode instruction = site.instruction();
    int opcode = instruction.getOpcode();
    if (instruction instanceof VarInsnNode variable && opcode <= Opcodes.ALOAD) {
      followVariable(site, variable.var);
    } else if (instruction instanceof IincInsnNode increment) {
      followVariable(site, increment.var);
    } else if (instruction instanceof FieldInsnNode field) {
      followOperands(
          other ->
              other.instruction() instanceof FieldInsnNode store
                  && (store.getOpcode() == Opcodes.PUTFIELD
                      || store.getOpcode() == Opcodes.PUTSTATIC)
                  && store.name.equals(field.name)
                  && store.desc.equals(field.desc),
          0);
    } else if (instruction instanceof MethodInsnNode call) {
      followCall(site, call);
    } else if (opcode >= Opcodes.IADD && opcode <= Opcodes.I2S) {
      followOperand(site, 0);
      if (opcode < Opcodes.INEG || (opcode >= Opcodes.ISHL && opcode <= Opcodes.LXOR)) {
        followOperand(site, 1);
      }
    } else if ((opcode >= Opcodes.ISTORE && opcode <= Opcodes.ASTORE)
        || (opcode >= Opcodes.DUP && opcode <= Opcodes.DUP2_X2)
        || opcode == Opcodes.CHECKCAST) {
      followOperand(site, 0);
    }
  }

  private void followCall(Site site, MethodInsnNode call) {
    if (!call.owner.startsWith("java/")) {
      followOperands(
          other ->
              other.instruction().getOpcode() >= Opcodes.IRETURN
                  && other.instruction().getOpcode() <= Opcodes.ARETURN
                  && other.method().name.equals(call.name)
                  && other.method().desc.equals(call.desc),
          0);
    } else if (call.owner.startsWith("java/lang/") && !isClock(call)) {
      // Boxing, Math.abs and the like.
      int operands =
          Type.getArgumentCount(call.desc) + (call.getOpcode() == Opcodes.INVOKESTATIC ? 0 : 1);
      IntStream.range(0, operands).forEach(depth -> followOperand(site, depth));
    }
  }

  private void followVariable(Site site, int variable) {
    frame(site).ifPresent(frame -> add(site, frame.getLocal(variable)));
    MethodNode method = site.method();
    Type[] parameters = Type.getArgumentTypes(method.desc);
    int slot = Classes.has(method.access, Opcodes.ACC_STATIC) ? 0 : 1;
    for (int index = 0; index < parameters.length; slot += parameters[index++].getSize()) {
      if (slot == variable) {
        followOperands(
            other ->
                other.instruction() instanceof MethodInsnNode call
                    && call.name.equals(method.name)
                    && call.desc.equals(method.desc)
                    && (!call.name.equals(Classes.CONSTRUCTOR)
                        || call.owner.equals(site.type().name)),
            parameters.length - 1 - index);
      }
    }
  }

  private void followOperands(Predicate<Site> wanted, int depth) {
    sites.stream().filter(wanted).forEach(site -> followOperand(site, depth));
  }

  /** The depth counts from the top of the stack. */
  private void followOperand(Site site, int depth) {
    frame(site).ifPresent(frame -> add(site, frame.getStack(frame.getStackSize() - 1 - depth)));
  }

  private void add(Site user, SourceValue value) {
    for (AbstractInsnNode instruction : value.insns) {
      Site source = new Site(user.type(), user.method(), instruction);
      if (sources.add(source)) {
        unfollowed.add(source);
      }
    }
  }

  /** Empty in code that never runs. */
  private Optional<Frame<SourceValue>> frame(Site site) {
    return Optional.ofNullable(
        frames
            .computeIfAbsent(site.method(), unused -> analyse(site))[
            site.method().instructions.indexOf(site.instruction())]);
  }

  private static Frame<SourceValue>[] analyse(Site site) {
    try {
      return new Analyzer<>(new SourceInterpreter())
          .analyzeAndComputeMaxs(site.type().name, site.method());
    } catch (AnalyzerException damaged) {
      throw new RobotRefusal("cannot be loaded: " + damaged.getMessage());
    }
  }
}
