package prelude;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** The site's classes that are more than their fields. problem/kinds.cpp makes each hidden API's data. */
public final class Api {
    private Api() {}

    public static class NestedInteger {
        private int tckit_value;
        private boolean tckit_is_integer;
        private List<NestedInteger> tckit_list = new ArrayList<>();

        public NestedInteger() {}

        public NestedInteger(int value) {
            tckit_value = value;
            tckit_is_integer = true;
        }

        public boolean isInteger() {
            return tckit_is_integer;
        }

        public Integer getInteger() {
            return tckit_is_integer ? tckit_value : null;
        }

        public List<NestedInteger> getList() {
            return tckit_list;
        }

        public void setInteger(int value) {
            tckit_value = value;
            tckit_is_integer = true;
        }

        public void add(NestedInteger item) {
            tckit_list.add(item);
            tckit_is_integer = false;
        }
    }

    /** It is also the Iterator that a solution is given. */
    public static class HiddenApi implements Iterator<Integer> {
        private static HiddenApi latest;

        List<Integer> tckit_data;
        int tckit_calls;
        boolean tckit_found;

        HiddenApi() {
            latest = this;
        }

        @Override
        public boolean hasNext() {
            return tckit_calls < tckit_data.size();
        }

        @Override
        public Integer next() {
            return tckit_data.get(tckit_calls++);
        }
    }

    public static class MountainArray extends HiddenApi {
        public int get(int index) {
            ++tckit_calls;
            return tckit_data.get(index);
        }

        public int length() {
            return tckit_data.size();
        }
    }

    public static class Master extends HiddenApi {
        public int guess(String word) {
            StringBuilder scores = new StringBuilder();
            tckit_data.forEach(scores::appendCodePoint);
            int at = scores.indexOf(" " + word + "=");
            int score = at < 0 ? -1 : scores.charAt(at + word.length() + 2) - '0';
            ++tckit_calls;
            tckit_found |= score == word.length();
            return score;
        }
    }

    public static class CustomFunction extends HiddenApi {
        public int f(int x, int y) {
            double sum = 0;
            for (int at = 0; at < tckit_data.size(); at += 3) {
                List<Integer> term = tckit_data.subList(at, at + 3);
                sum += term.get(0) * Math.pow(x, term.get(1)) * Math.pow(y, term.get(2));
            }
            return (int) Math.round(sum);
        }
    }

    public static class VersionControl {
        public boolean isBadVersion(int version) {
            return version >= HiddenApi.latest.tckit_data.get(0);
        }
    }

    public static class GuessGame {
        public int guess(int num) {
            return Integer.compare(HiddenApi.latest.tckit_data.get(0), num);
        }
    }

    public static class SolBase {
        public int rand7() {
            List<Integer> state = HiddenApi.latest.tckit_data;
            state.set(0, (int) (state.get(0) * 48271L % 2147483647));
            return state.get(0) % 7 + 1;
        }
    }
}
