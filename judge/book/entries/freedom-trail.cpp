// call: findRotateSteps(String ring, String key)
// examples: b170 e569
// settles: 7dd8

bool valid(string ring, string key) {
    return only(key, ring);
}

void generate(string& ring, string& key, mt19937_64& random, double) {
    key = word_of(random, size_of(key), ring);
}

void prove() {
    PROVE(valid("xyz", "zzx"));
    PROVE(!valid("xyz", "zw"));
    PROVE(always(generate, valid, string("xyz"), string("zzx")));
}
