package robotune.worker.robot;

import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** What the platform methods that a robot calls tell about its needs. */
public final class Uses {
  private static final Pattern THREADS =
      Pattern.compile(
          "java/lang/Thread\\.(<init>|start.*|currentThread|interrupted|of.*)|java/lang/(Inheritable)?ThreadLocal\\..*|java/util/Timer\\..*"
              + "|java/util/concurrent/(Executors|.*ThreadPool.*|ForkJoin.*|CompletableFuture)\\..*|java/lang/Object\\.wait|.*\\.parallel.*");
  private static final Pattern FILES =
      Pattern.compile(
          ".*\\.getData(File|Directory|QuotaAvailable)|robocode/RobocodeFile.*|java/(io/File|nio/file/|lang/reflect/).*");
  private static final Pattern OBJECT_INPUT = Pattern.compile("java/io/ObjectInput.*");

  /** These reach statics, or keep enum constants, behind the back of {@link StaticReset}. */
  private static final Pattern HIDDEN_STATICS =
      Pattern.compile(
          "java/lang/reflect/Field\\.[gs]et(|Boolean|Byte|Char|Short|Int|Long|Float|Double|Modifiers)|java/lang/invoke/MethodHandle.*|java/lang/ClassLoader\\.(forName|<init>)"
              + "|java/lang/runtime/SwitchBootstraps\\.enumSwitch|.*\\.get(Declared)?Annotation.*");

  /** As {@code java/lang/Thread.start}, under the class that declares each. */
  private final Set<String> methods = new TreeSet<>();

  Uses(RobotClasses classes) {
    for (ClassNode type : classes.all()) {
      // Deserialisation runs a superclass's constructor with no call in the code.
      methods.add(type.superName + ".<init>");
      for (MethodNode method : type.methods) {
        for (AbstractInsnNode instruction : method.instructions) {
          if (instruction instanceof MethodInsnNode call && !onlyTracesStack(call)) {
            Member callee = classes.hierarchy().resolve(call.owner, call.name, call.desc);
            if (callee != null && callee.platform() != null) {
              methods.add(String.join(".", callee.owner(), callee.name()));
              if (call.name.equals("forName") && call.desc.contains("ClassLoader")) {
                methods.add("java/lang/ClassLoader.forName");
              }
            }
          } else if (instruction instanceof InvokeDynamicInsnNode site) {
            methods.add(String.join(".", site.bsm.getOwner(), site.bsm.getName()));
          }
        }
      }
    }
  }

  public static boolean needsThreads(String method) {
    return THREADS.matcher(method).matches();
  }

  /** A call that ties the robot to real threads, if it has one. */
  @Nullable String threads() {
    return find(THREADS)
        .map(method -> Hierarchy.binaryName(method).replace(".<init>", ""))
        .orElse(null);
  }

  boolean files() {
    return find(FILES).isPresent();
  }

  boolean objectInput() {
    return find(OBJECT_INPUT).isPresent();
  }

  boolean hiddenStatics() {
    return find(HIDDEN_STATICS).isPresent();
  }

  /** Loggers do this to name their caller. */
  private static boolean onlyTracesStack(MethodInsnNode call) {
    return call.name.equals("currentThread")
        && call.getNext() instanceof MethodInsnNode next
        && next.getOpcode() == Opcodes.INVOKEVIRTUAL
        && next.owner.equals("java/lang/Thread")
        && next.name.equals("getStackTrace")
        && next.desc.startsWith("()");
  }

  private Optional<String> find(Pattern pattern) {
    return methods.stream().filter(pattern.asMatchPredicate()).findFirst();
  }
}
