"""From labelled scenes and captioned pairs to training examples."""
