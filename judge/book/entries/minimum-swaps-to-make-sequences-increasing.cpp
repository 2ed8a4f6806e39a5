// call: minSwap(int[] nums1, int[] nums2)
// examples: 8ce5 86c7
// settles: 7e65

// It is possible just if the smaller of each pair rise, and the larger too.
bool valid(vector<int> a, vector<int> b) {
    for (size_t i = 1; i < a.size(); ++i)
        if (min(a[i], b[i]) <= min(a[i - 1], b[i - 1]) || max(a[i], b[i]) <= max(a[i - 1], b[i - 1]))
            return false;
    return true;
}

void generate(vector<int>& a, vector<int>& b, mt19937_64& random, double) {
    const int step = magnitude(random, 2, 200000 / size_of(a));
    for (auto* nums : {&a, &b}) {
        int last = -1;
        for (int& number : *nums) number = last += between(random, 1, step);
    }
    for (size_t i = 0; i < a.size(); ++i)
        if (one_in(random, 2)) swap(a[i], b[i]);
}

void prove() {
    PROVE(valid({2, 9, 6}, {3, 4, 10}));
    PROVE(!valid({2, 3}, {5, 4}));
    PROVE(always(generate, valid, vector<int>{2, 9, 6}, vector<int>{3, 4, 10}));
}
