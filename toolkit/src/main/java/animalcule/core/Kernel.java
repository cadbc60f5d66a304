package animalcule.core;

import java.lang.reflect.Constructor;

/** Which twin of a model's hot loops runs. Both give the same bits. */
public enum Kernel {
    VECTOR,
    SCALAR;

    private static final boolean VECTORS_LOADED =
            ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent();

    /** {@link #VECTOR} if Java was started with the Vector API's module. */
    public static Kernel fastest() {
        return VECTORS_LOADED ? VECTOR : SCALAR;
    }

    /** Makes a vector twin from the type's own package by name, since linking to it fails without the module. */
    public static <T> T loadVectorTwin(Class<T> type, String simpleName) {
        String className = type.getPackageName() + "." + simpleName;
        try {
            Constructor<? extends T> constructor = Class.forName(className, true, type.getClassLoader())
                    .asSubclass(type)
                    .getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor.newInstance();
        } catch (ReflectiveOperationException failure) {
            throw new LinkageError("Cannot load " + className + ": " + failure, failure);
        }
    }
}
