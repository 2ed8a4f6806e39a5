// call: lengthLongestPath(String input)
// examples: b1a0 acc1 688e
// settles: 52cf b175 e968

// A line is at most one level below the last directory, and nothing is below a file.
bool valid(const string& input) {
    size_t deepest = 0;
    for (const string& line : split(input, '\n')) {
        const size_t depth = line.find_first_not_of('\t');
        if (depth > deepest || !only(line.substr(depth), letters + digits + ". ")) return false;
        deepest = depth + !has(line, '.');
    }
    return true;
}

void generate(string& input, mt19937_64& random, double scale) {
    const int length = size_at(random, scale, 1, 9900) + 20, climb = between(random, 2, 6);
    input = "";
    for (int depth = 0; size_of(input) + depth < length;) {
        const bool is_file = one_in(random, 3);
        input += string(depth, '\t') + pick(random, letters);
        input += word_of(random, magnitude(random, 0, 9), "ab1 ") + (is_file ? ".x\n" : "\n");
        depth += !is_file;
        if (one_in(random, climb)) depth -= magnitude(random, 0, depth);
    }
    input.pop_back();
}

void prove() {
    PROVE(valid("up\n\tx y.c\nz"));
    PROVE(!valid("x.c\n\tup") && !valid("up\n\t\tx") && !valid("up\n"));
    PROVE(always(generate, valid, string()));
}
