"""The peer as a process: `parse MODEL INPUT` with the greedy parser, or `train MODEL FILE...`."""

import sys
from pathlib import Path

from ufal import udpipe


def parse(model_path: str, input_path: str) -> None:
    model = udpipe.Model.load(model_path)
    if model is None:
        sys.exit(f"{model_path}: not a UDPipe model")
    pipeline = udpipe.Pipeline(model, "conllu", udpipe.Pipeline.NONE, "beam_search=1", "conllu")
    error = udpipe.ProcessingError()
    output = pipeline.process(Path(input_path).read_text(encoding="utf-8"), error)
    if error.occurred():
        sys.exit(error.message)
    sys.stdout.buffer.write(output.encode())


def train(model_path: str, *paths: str) -> None:
    """Trains a parser alone, with default options and gold tags."""
    reader = udpipe.InputFormat.newConlluInputFormat()
    reader.setText("".join(Path(path).read_text(encoding="utf-8") for path in paths))
    error = udpipe.ProcessingError()
    sentences = udpipe.Sentences()
    while reader.nextSentence(sentence := udpipe.Sentence(), error):
        sentences.append(sentence)
    none, default = udpipe.Trainer.NONE, udpipe.Trainer.DEFAULT
    model = udpipe.Trainer.train(
        "morphodita_parsito", sentences, udpipe.Sentences(), none, none, default, error
    )
    if error.occurred():
        sys.exit(error.message)
    Path(model_path).write_bytes(model)


if __name__ == "__main__":
    if sys.argv[1] == "train":
        train(*sys.argv[2:])
    else:
        parse(*sys.argv[2:])
