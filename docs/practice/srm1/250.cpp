class Stairs {
public:
    long long bricks(int height) { return height * (height + 1) / 2; }

// BEGIN CUT HERE
    void test_case_0() { int Arg0 = 3; long long Arg1 = 6LL; verify_case(0, Arg1, bricks(Arg0)); }
    void test_case_1() { int Arg0 = 70000; long long Arg1 = 2450035000LL; verify_case(1, Arg1, bricks(Arg0)); }
// END CUT HERE
};
