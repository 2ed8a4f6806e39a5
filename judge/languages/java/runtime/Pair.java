package javafx.util;

import java.util.AbstractMap;
import java.util.Objects;

/** LeetCode has a pair of this shape. Some solutions import it, so it is in the package that they name. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    private static final long serialVersionUID = 1;

    public Pair(K key, V value) {
        super(key, value);
    }

    /** An entry's own would give every pair of equal numbers one hash. */
    @Override
    public int hashCode() {
        return 13 * Objects.hashCode(getKey()) + Objects.hashCode(getValue());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Pair && super.equals(other);
    }
}
