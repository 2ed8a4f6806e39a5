// call: minMutation(String startGene, String endGene, String[] bank)
// examples: 9a3e ddc8
// settles: 523d

// Each gene is one step from a recent one.
void generate(string& startGene, string& endGene, vector<string>& bank, mt19937_64& random, double) {
    vector<string> genes = {startGene};
    for (string& gene : bank) {
        gene = genes[size_of(genes) - magnitude(random, 1, size_of(genes))];
        char& base = gene[magnitude(random, 0, 7)];
        base = "ACGTACG"[string("ACGT").find(base) + between(random, 1, 3)];
        genes.push_back(gene);
    }
    if (genes.back() != startGene) endGene = genes.back();
    slip(random, bank, genes);
    mix(random, bank);
}

void prove() {
    PROVE(sometimes(
        generate,
        [](const string&, const string& last, const vector<string>& bank) { return has(bank, last); },
        string(8, 'G'), string(8, 'T'), vector<string>(3)));
}
