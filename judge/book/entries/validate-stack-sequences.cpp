// call: validateStackSequences(int[] pushed, int[] popped)
// examples: b0b1 cfa3

void generate(vector<int>& pushed, vector<int>& popped, mt19937_64& random, double) {
    vector<int> stack;
    auto next = pushed.begin();
    popped.clear();
    for (char step : brackets(random, size_of(pushed))) {
        if (step == '(') {
            stack.push_back(*next++);
        } else {
            popped.push_back(stack.back());
            stack.pop_back();
        }
    }
    if (one_in(random, 2)) swap(pick(random, popped), pick(random, popped));
}

void prove() {
    PROVE(sometimes(
        generate,
        [](vector<int>, vector<int> popped) {
            return popped == vector{8, 7, 9};
        },
        vector<int>{7, 8, 9}, vector<int>{9, 7, 8}));
}
