# Python code that was written for an older PyTorch. Where one edit cures it, that comes before another PyTorch.
messages:
  - id: torch-scalar-index
    match: ["IndexError: invalid index of a 0-dim tensor"]
    role: symptom
    cause: framework-mismatch
    text: The code indexes a scalar, as in loss.data[0], which PyTorch allowed before 1.0.
    fix: Write .item() in place of .data[0] or [0].
    source: "https://github.com/locuslab/TCN/issues/23"
  - id: torch-integer-division
    match: ["Integer division of tensors using div or / is no longer supported"]
    cause: framework-mismatch
    text: The code divides integer tensors, which PyTorch 1.6 refuses. Before, that rounded down; from 1.7 it does not.
    fix: Write // in place of /, or torch.true_divide if the fraction is wanted.
    source: "https://github.com/pytorch/pytorch/pull/38620"
  - id: torch-clamp-type
    match: ["clamp_(0, gain[ ...result type Float can't be cast to the desired output type", "result type Float can't be cast to the desired output type {long int|__int64}"]
    cause: framework-mismatch
    must: ["torch<1.12"]
    text: The code clamps integers by a float tensor, as older YOLOv5 does, which fails from PyTorch 1.12.
    fix: Append .long() to the line that makes "gain".
    source:
      - "https://github.com/ultralytics/yolov5/issues/8405"
      - "https://github.com/WongKinYiu/yolov7/issues/35"
  - id: torch-iterator-next
    match: ["{_MultiProcessingDataLoaderIter|_SingleProcessDataLoaderIter} object has no attribute next"]
    cause: framework-mismatch
    text: The code calls next() as a method of a loader's iterator, which PyTorch has only before 1.13.
    fix: Write next(iterator) in place of iterator.next().
    source: "https://github.com/deepspeedai/DeepSpeedExamples/issues/222"
  - id: torch-stft
    match: ["stft requires the return_complex parameter be given for real inputs"]
    cause: framework-mismatch
    text: The code calls torch.stft as it was before PyTorch 2.0.
    fix: Pass return_complex=False in that call, or use PyTorch 1.13.
    source: "https://github.com/pytorch/pytorch/pull/86724"
  - id: torch-upsample
    match: ["Upsample object has no attribute recompute_scale_factor"]
    cause: framework-mismatch
    must: ["torch<1.11"]
    text: The model was pickled whole by a PyTorch before 1.11, whose Upsample had no recompute_scale_factor.
    fix: After loading, set recompute_scale_factor to None on each Upsample.
    source:
      - "https://github.com/BiomedSciAI/histocartography/issues/29"
      - "https://github.com/ultralytics/yolov3/pull/1914"
