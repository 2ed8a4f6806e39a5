import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Whether a program can be called as the statement says. None of its code is run to find out. */
final class Fit {
    /** Why it cannot, or "". */
    final String misfit;

    /** Why TopCoder could not have called it, though we can; or "". */
    String objection = "";

    private final Program program;

    Fit(Program program) {
        this.program = program;
        String found;
        try {
            found = classMisfit(program.loadAfresh());
        } catch (ClassNotFoundException absent) {
            found = "there is no class named " + program.className + " at the top level" + otherClasses();
        }
        misfit = found;
    }

    private String otherClasses() {
        List<String> names = new ArrayList<>();
        for (String name : program.classes.keySet()) {
            if (!name.contains("$") && names.size() < 5) {
                names.add(name);
            }
        }
        return names.isEmpty() ? "" : " (the file defines " + String.join(", ", names) + ")";
    }

    private String classMisfit(Class<?> owner) {
        int constructor;
        try {
            constructor = owner.getDeclaredConstructor().getModifiers();
        } catch (NoSuchMethodException absent) {
            constructor = Modifier.PRIVATE;
        }
        if (Modifier.isPrivate(constructor) || Modifier.isAbstract(owner.getModifiers())) {
            return program.className + " needs a public constructor without arguments";
        }
        if (!Modifier.isPublic(owner.getModifiers())) {
            objection = "the class " + program.className + " is not public";
        } else if (!Modifier.isPublic(constructor)) {
            objection = "the constructor of " + program.className + " is not public";
        }
        return methodMisfit(owner);
    }

    private String methodMisfit(Class<?> owner) {
        String name = program.className + "." + program.method;
        try {
            Method method = owner.getMethod(program.method, program.parameterTypes());
            boolean fits = method.getReturnType() == Wire.classOf(program.output);
            return fits ? "" : name + " returns the wrong type";
        } catch (NoSuchMethodException absent) {
            String nearest = program.className + " has no method named " + program.method;
            for (Method method : owner.getDeclaredMethods()) {
                if (!method.getName().equals(program.method)) {
                    continue;
                }
                if (Arrays.equals(method.getParameterTypes(), program.parameterTypes())) {
                    return name + " is not public";
                }
                nearest = name + " does not take the right parameters";
            }
            return nearest;
        }
    }
}
