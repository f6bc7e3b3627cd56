package robotune.worker.robot;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import robotune.bytecode.Classes;

/** Finds what a robot's reference to a member leads to, by the JVM's rules of inheritance. */
public final class Hierarchy {
  private final Map<String, ClassNode> own;
  private final Map<String, Optional<Declarations>> classes = new HashMap<>();
  private final Map<String, Optional<Member>> resolved = new HashMap<>();

  Hierarchy(Map<String, ClassNode> own) {
    this.own = own;
  }

  public static String binaryName(String internalName) {
    return internalName.replace('/', '.');
  }

  /** Null if there is no such field or method. */
  public @Nullable Member resolve(String owner, String name, String descriptor) {
    return resolved
        .computeIfAbsent(
            String.join(".", owner, name, descriptor),
            unused -> candidates(owner, name, descriptor).stream().findFirst())
        .orElse(null);
  }

  /** The methods that an interface call on an instance of this class might run. */
  public List<Member> implementations(String owner, String name, String descriptor) {
    List<Member> found = new ArrayList<>();
    for (Member member : candidates(owner, name, descriptor)) {
      if ((member.access() & (Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE)) == 0) {
        found.add(member);
        if (!Objects.requireNonNull(find(member.owner())).isInterface()) {
          break;
        }
      }
    }
    return found;
  }

  /** The robot's interfaces that this class is or implements. */
  public List<ClassNode> ownInterfaces(String name) {
    return lineage(name, false).stream()
        .filter(Declarations::isInterface)
        .map(type -> own.get(type.name()))
        .filter(Objects::nonNull)
        .toList();
  }

  /** The class, if it is not the robot's own; else all that the robot's code makes it inherit. */
  public List<Class<?>> platformParents(String name) {
    List<String> parents = new ArrayList<>(List.of(name));
    for (Declarations type : lineage(name, false)) {
      if (type.platform() == null) {
        parents.addAll(type.parents());
      }
    }
    List<Class<?>> found = new ArrayList<>();
    for (String parent : parents) {
      Declarations type = find(parent);
      if (type != null && type.platform() != null) {
        found.add(type.platform());
      }
    }
    return found;
  }

  void forget(String replacedClass) {
    classes.remove(replacedClass);
  }

  boolean inherits(String name, String ancestor) {
    return lineage(name, false).stream().anyMatch(type -> type.name().equals(ancestor));
  }

  private List<Member> candidates(String owner, String name, String descriptor) {
    boolean isMethod = descriptor.startsWith("(");
    List<Member> found = new ArrayList<>();
    for (Declarations type :
        lineage(owner.startsWith("[") ? Declarations.OBJECT : owner, isMethod)) {
      Member member = type.member(name, descriptor);
      boolean isHidden =
          member != null
              && isMethod
              && type.isInterface()
              && !type.name().equals(owner)
              && (member.access() & (Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE)) != 0;
      if (member != null && !isHidden) {
        found.add(member);
      }
      if (name.equals(Classes.CONSTRUCTOR)) {
        break;
      }
    }
    return found;
  }

  /** Methods are sought in all superclasses first; fields in each class's interfaces first. */
  private Set<Declarations> lineage(String name, boolean superclassesFirst) {
    Set<Declarations> lineage = new LinkedHashSet<>();
    Declarations type = superclassesFirst ? find(name) : null;
    while (type != null && lineage.add(type)) {
      type = type.superName() == null ? null : find(type.superName());
    }
    Set<Declarations> all = new LinkedHashSet<>();
    collect(name, all);
    lineage.addAll(all);
    return lineage;
  }

  private void collect(String name, Set<Declarations> lineage) {
    Declarations type = find(name);
    if (type != null && lineage.add(type)) {
      type.parents().forEach(parent -> collect(parent, lineage));
    }
  }

  private @Nullable Declarations find(String name) {
    return classes
        .computeIfAbsent(
            name,
            unused ->
                own.containsKey(name)
                    ? Optional.of(new Declarations(own.get(name)))
                    : Declarations.ofPlatform(name))
        .orElse(null);
  }
}
