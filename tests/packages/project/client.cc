// The main job, as another project would do it: client TRAIN TEST

#include <arcwise/arcwise.h>

#include <iostream>

int main(int /*argc*/, char** argv) {
  std::cout << arcwise::Model::Load().Parse("Monsters eat children.")[0].ToConllu();
  arcwise::Train({argv[1]}).ParseFiles({argv[2]}, "parsed.conllu.gz");
  std::cout << arcwise::Evaluate(argv[2], "parsed.conllu.gz").uas << "\n";
  try {
    arcwise::Model::Load("missing");
  } catch (const arcwise::Error& error) {
    std::cout << error.what() << "\n";
  }
}
