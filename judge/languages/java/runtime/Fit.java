import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Finds what the statement says to call, in a new copy of the program's classes, and runs none of their code.
 * With a prelude, collections and boxes do for arrays and numbers, and nothing need be public.
 */
final class Fit {
    /** Why it cannot be called, or "". */
    String misfit = "";
    String expected;

    /** Why TopCoder could not have called it, though we can; or "". */
    String objection = "";

    Constructor<?> constructor;

    /** For each of the program's heads. */
    final List<Executable> targets = new ArrayList<>();

    private final Program program;
    private final boolean isLenient;

    Fit(Program program) {
        this.program = program;
        isLenient = program.has("prelude");
        expected = program.heads.get(0).declaration;
        try {
            misfit = classMisfit(program.loadAfresh());
        } catch (ClassNotFoundException absent) {
            misfit = "there is no class named " + program.className + " at the top level" + otherClasses();
        }
    }

    private static boolean isInner(Class<?> type) {
        return type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    }

    /** An object for an inner class to belong to; else null. */
    static Object outerOf(Class<?> type) throws ReflectiveOperationException {
        return isInner(type) ? make(type.getEnclosingClass().getDeclaredConstructors()[0], List.of()) : null;
    }

    static Object make(Constructor<?> constructor, List<Object> arguments)
            throws ReflectiveOperationException {
        List<Object> all = new ArrayList<>(arguments);
        if (isInner(constructor.getDeclaringClass())) {
            all.add(0, outerOf(constructor.getDeclaringClass()));
        }
        constructor.setAccessible(true);
        return constructor.newInstance(all.toArray());
    }

    /** As they are written, without an inner class's hidden first. */
    static List<Type> parametersOf(Executable target) {
        List<Type> types = Arrays.asList(target.getGenericParameterTypes());
        int hidden = target instanceof Constructor && isInner(target.getDeclaringClass()) ? 1 : 0;
        return types.subList(types.size() - target.getParameterCount() + hidden, types.size());
    }

    /** The class that the heads name so. What only the site can make is a HiddenApi. */
    Class<?> nodeClass(String name) {
        for (Executable target : targets) {
            List<Type> types = new ArrayList<>(parametersOf(target));
            types.add(target instanceof Method ? ((Method) target).getGenericReturnType() : void.class);
            for (Type type : types) {
                while (Input.itemOf(type) != null) {
                    type = Input.itemOf(type);
                }
                Class<?> named = Input.erased(type);
                if (named.getSimpleName().equals(name) && !named.isInterface()) return named;
            }
        }
        return prelude.Api.HiddenApi.class;
    }

    private String otherClasses() {
        List<String> names = new ArrayList<>();
        for (String name : program.classes.keySet()) {
            if (!name.contains("$") && !name.startsWith("prelude.") && names.size() < 5) {
                names.add(name);
            }
        }
        return names.isEmpty() ? "" : " (the file defines " + String.join(", ", names) + ")";
    }

    private boolean fits(Type type, String kind) {
        return (isLenient ? Input.kindOf(type) : Input.erased(type).getSimpleName()).equals(kind);
    }

    private boolean takes(Executable target, String[] inputs) {
        List<Type> types = parametersOf(target);
        int count = 0;
        for (String input : inputs) {
            if (input.contains("@withheld")) continue;
            if (count == types.size() || !fits(types.get(count++), input.split("@")[0])) return false;
        }
        return count == types.size();
    }

    private String classMisfit(Class<?> owner) {
        String[] inputs = program.isRun ? program.heads.get(0).inputs : new String[0];
        for (Constructor<?> one : owner.getDeclaredConstructors()) {
            constructor = takes(one, inputs) ? one : constructor;
        }
        int access = constructor == null ? Modifier.PRIVATE : constructor.getModifiers();
        if (Modifier.isPrivate(access) || Modifier.isAbstract(owner.getModifiers())) {
            return program.className + " needs a public constructor "
                + (program.isRun ? "with these parameters" : "without arguments");
        }
        if (!isLenient && !Modifier.isPublic(owner.getModifiers())) {
            objection = "the class " + program.className + " is not public";
        } else if (!isLenient && !Modifier.isPublic(access)) {
            objection = "the constructor of " + program.className + " is not public";
        }
        if (program.isRun) {
            targets.add(constructor);
        }
        String found = "";
        while (found.isEmpty() && targets.size() < program.heads.size()) {
            found = methodMisfit(owner, program.heads.get(targets.size()));
        }
        return found;
    }

    private String methodMisfit(Class<?> owner, Program.Head head) {
        expected = head.declaration;
        String name = program.className + "." + head.name;
        List<Method> methods = new ArrayList<>(Arrays.asList(owner.getDeclaredMethods()));
        methods.addAll(Arrays.asList(owner.getMethods()));
        String nearest = program.className + " has no method named " + head.name;
        String flaw = "";
        for (Method method : methods) {
            if (!method.getName().equals(head.name)) continue;
            nearest = name + " does not take the right parameters";
            if (!takes(method, head.inputs)) continue;
            int access = method.getModifiers();
            if (isLenient ? Modifier.isPrivate(access) : !Modifier.isPublic(access)) {
                flaw = name + " is not public";
            } else if (!fits(method.getGenericReturnType(), head.result)) {
                flaw = name + " returns the wrong type";
            } else {
                method.setAccessible(true);
                targets.add(method);
                return "";
            }
        }
        return flaw.isEmpty() ? nearest : flaw;
    }
}
