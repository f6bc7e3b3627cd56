package robotune.worker.robot;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import robotune.battle.RobotJar;
import robotune.bytecode.Classes;

/** The classes that a robot's main class can reach, as trees to inspect and rewrite. */
public final class RobotClasses {
  /** Packages in which a robot's jar cannot supply a class. */
  private static final List<String> RESERVED =
      List.of("java/", "robocode/", "net/sf/robocode/", "robotune/worker/");

  private final Map<String, ClassNode> byName = new LinkedHashMap<>();

  RobotClasses(RobotJar robot) {
    Deque<String> wanted = new ArrayDeque<>(List.of(robot.className().replace('.', '/')));
    Remapper collector =
        new Remapper(Opcodes.ASM9) {
          @Override
          public String map(String name) {
            wanted.add(name);
            return name;
          }

          @Override
          public Object mapValue(Object value) {
            // Old compilers, and some robots, load classes by name.
            if (value instanceof String text) {
              wanted.add(text.replace('.', '/'));
            }
            return super.mapValue(value);
          }
        };
    for (String name = wanted.poll(); name != null; name = wanted.poll()) {
      byte[] file = robot.files().get(name + ".class");
      if (file != null
          && !byName.containsKey(name)
          && RESERVED.stream().noneMatch(name::startsWith)) {
        ClassNode type = new ClassNode();
        try {
          new ClassReader(file).accept(new ClassRemapper(type, collector), 0);
        } catch (RuntimeException damaged) {
          throw new RobotRefusal(
              "has a class file that cannot be read: " + name + ".class (" + damaged + ")");
        }
        if (type.name.equals(name)) {
          byName.put(name, type);
        }
      }
    }
  }

  public Collection<ClassNode> all() {
    return byName.values();
  }

  /** The robot's own class with this internal name. */
  public @Nullable ClassNode find(@Nullable String name) {
    return byName.get(name);
  }

  /** Every method that the robot's code calls or refers to, as {@code java/lang/Thread.start}. */
  Set<String> methodsUsed() {
    Set<String> used = new TreeSet<>();
    all().stream()
        .flatMap(Classes::instructions)
        .forEach(
            instruction -> {
              if (instruction instanceof MethodInsnNode call) {
                used.add(call.owner + "." + call.name);
              } else if (instruction instanceof InvokeDynamicInsnNode lambda) {
                Arrays.stream(lambda.bsmArgs)
                    .filter(Handle.class::isInstance)
                    .map(Handle.class::cast)
                    .forEach(handle -> used.add(handle.getOwner() + "." + handle.getName()));
              }
            });
    return used;
  }
}
