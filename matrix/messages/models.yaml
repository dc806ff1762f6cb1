# Packages that load, train or serve models, against each other and against a model's code and files.
messages:
  - id: transformers-model-unknown
    match: ["has model type {name} but Transformers does not recognize this architecture"]
    reason: missing-name
    values: {module: transformers.models}
    source: "https://github.com/huggingface/transformers/issues/32107"
  - id: transformers-model-key
    match: ["KeyError: {name}"]
    needs: [transformers]
    reason: missing-model
    values: {module: transformers.models}
    source: "transformers 4.35.2 wheel:transformers/models/auto/configuration_auto.py"
  - id: transformers-class-unknown
    match: ["Tokenizer class {name} does not exist or is not currently imported"]
    reason: missing-model
    values: {module: transformers}
    source: "https://github.com/huggingface/transformers/issues/22222"
  - id: tokenizer-file-newer
    match: ["data did not match any variant of untagged enum {ModelWrapper|PyPreTokenizerTypeWrapper}"]
    cause: dependency-mismatch
    topic: transformers
    install: [--upgrade, "transformers<5", tokenizers]
    text: The model's tokenizer.json was written by a newer tokenizers than the installed one[[ ({pkg_tokenizers})]].
    fix: Load a revision of the model that is as old as your transformers.
    source:
      - "https://github.com/mrwu-mac/ControlMLLM/issues/9"
      - "https://github.com/hasanar1f/HiRED/issues/3"
  - id: accelerate-optimizer
    match: ["AdamW object has no attribute train"]
    cause: dependency-mismatch
    topic: accelerate
    install: [--upgrade, accelerate]
    text: transformers calls train() on the optimizer, which this accelerate passes on to one that has none.
    fix: Use transformers 4.44.
    source: "https://github.com/foundation-model-stack/fms-hf-tuning/pull/355"
  - id: transformers-model-taken
    match: ["{name} is already used by a Transformers config"]
    reason: taken-name
    values: {module: transformers.models}
    source: "https://github.com/nvidia-cosmos/cosmos-rl/pull/180"
  - id: transformers-class-taken
    match: ["is already used by a Transformers model"]
    cause: dependency-mismatch
    topic: transformers
    text: A package registers a model that the installed transformers has itself, so it was written for an older one.
    fix: Upgrade the package whose class the message names, or install the transformers that it was released with.
    source: "https://github.com/hiyouga/LlamaFactory/pull/7432"
  - id: transformers-rope
    match: ["rope_scaling must be a dictionary with {with|} two fields"]
    cause: dependency-mismatch
    topic: transformers
    must: ["transformers>=4.46.3"]
    text: The model's configuration is of a newer form than this transformers[[ ({pkg_transformers})]] reads.
    fix: Use a model that is as old as your transformers.
    source: "https://github.com/tenstorrent/tt-metal/issues/20779"
  - id: transformers-tokenizer-order
    match: ["{:path}Tokenizer object has no attribute {sp_model|sp_tokenizer}", "ChatGLMTokenizer object has no attribute tokenizer"]
    role: symptom
    cause: dependency-mismatch
    topic: transformers
    must: ["transformers<4.34"]
    text: The model's own tokenizer loads its vocabulary after the base class starts, and from 4.34 transformers reads it before.
    fix: In that tokenizer's __init__, move the call of super().__init__ to the end.
    source:
      - "https://github.com/zai-org/VisualGLM-6B/issues/285"
      - "https://github.com/InternLM/InternLM/issues/400"
      - "https://github.com/xusenlinzy/api-for-open-llm/issues/137"
      - "https://github.com/X-D-Lab/LangChain-ChatGLM-Webui/issues/124"
  - id: transformers-generate
    match:
      - "{:path}{ForCausalLM|ForConditionalGeneration|InferenceModel|LMHeadModel} object has no attribute generate"
    role: symptom
    cause: dependency-mismatch
    topic: transformers
    must: ["transformers<4.50"]
    text: The model's class takes generate() from PreTrainedModel, which is sure to have it only before transformers 4.50.
    fix: Add GenerationMixin to the bases of that class.
    source:
      - "https://github.com/modelscope/ms-swift/pull/7019"
      - "https://github.com/foundation-model-stack/foundation-model-stack/pull/418"
  - id: transformers-position-ids
    match: ["Unexpected key(s) in state_dict: ...embeddings.position_ids"]
    role: symptom
    cause: dependency-mismatch
    topic: transformers
    must: ["transformers>=3.1,<4.31"]
    text: The checkpoint holds position_ids, which transformers saves and loads only from 3.1 to 4.30.
    fix: Delete that key from the state before loading it.
    source:
      - "https://github.com/sega-hsj/MVT-3DVG/issues/12"
      - "https://github.com/huggingface/transformers/issues/6882"
  - id: transformers-output-tuple
    match: ["{dropout|linear}(): argument input (position 1) must be Tensor, not str"]
    role: hint
    cause: dependency-mismatch
    topic: transformers
    text: A layer was given a string. Most often the code unpacks a model's result as a tuple, which from transformers 4 yields the names of its fields.
    fix: Pass return_dict=False in the call of the model.
    source: "https://github.com/huggingface/transformers/issues/8879"
  - id: transformers-parallel-styles
    match: ["not in ALL_PARALLEL_STYLES ...argument of type NoneType is not iterable"]
    cause: dependency-mismatch
    topic: transformers
    install: ["transformers==4.51.3"]
    text: transformers 4.52 fails to build this model under a PyTorch before 2.5.
    fix: Use PyTorch 2.5 or later.
    source:
      - "https://github.com/modelscope/ms-swift/issues/4843"
      - "https://github.com/hiyouga/LlamaFactory/issues/8397"
  - id: accelerate-parameter
    match: ["unexpected keyword argument _is_hf_initialized"]
    cause: dependency-mismatch
    topic: accelerate
    install: [--upgrade, accelerate]
    text: transformers marks each parameter, and this accelerate[[ ({pkg_accelerate})]] passes the mark to a constructor that does not take it.
    fix: Use an older transformers.
    source: "https://github.com/verl-project/verl/issues/4522"
  - id: datasets-feature
    match: ["Feature type {name} not found. Available feature types"]
    reason: missing-model
    values: {module: datasets}
    source: "https://github.com/huggingface/datasets/issues/7676"
  - id: timm-activation
    match: ["{EfficientNet|EfficientNetFeatures|EfficientNetEncoder} object has no attribute act1"]
    cause: dependency-mismatch
    topic: timm
    must: ["timm<=0.5.4"]
    text: The code takes act1 from timm's EfficientNet, which has it only up to 0.5.4.
    fix: Use bn1.act in its place.
    source:
      - "https://github.com/gangweix/IGEV/issues/5"
      - "https://github.com/gangweix/IGEV-plusplus/pull/21"
  - id: gradio-fastapi
    match: ["Unable to generate pydantic-core schema for <class starlette.requests.Request"]
    role: symptom
    cause: dependency-mismatch
    topic: fastapi
    must: ["fastapi<0.113"]
    text: A model has a request among its fields, as in Gradio before 4.43, which fails from FastAPI 0.113.
    fix: Upgrade Gradio to 4.43 or later.
    source:
      - "https://github.com/fastapi/fastapi/issues/12133"
      - "https://github.com/jhj0517/Whisper-WebUI/issues/258"
  - id: fastapi-middleware
    match: ["Cannot add middleware after an application has started"]
    role: symptom
    cause: dependency-mismatch
    topic: fastapi
    must: ["fastapi<0.91"]
    text: The code adds middleware to a running application, as FastAPI allowed before 0.91.
    fix: Add it before the application starts.
    source: "https://github.com/AUTOMATIC1111/stable-diffusion-webui/pull/7717"
  - id: keras-saved-by-2
    match:
      - "Unrecognized keyword arguments passed to {}: ...{groups|weights|batch_input_shape|time_major}"
      - "Could not interpret optimizer identifier: <keras.src.optimizers"
    role: symptom
    cause: dependency-mismatch
    topic: keras
    install: [tf-keras]
    run: export TF_USE_LEGACY_KERAS=1
    text: The model or its code is for Keras 2, and TensorFlow 2.16 and later bring Keras 3.
    fix: Use TensorFlow 2.15. Code that imports keras itself must import tf_keras in its place.
    source:
      - "https://github.com/gmalivenko/onnx2keras/issues/181"
      - "https://github.com/keras-team/keras/issues/19151"
      - "https://github.com/amaiya/ktrain/issues/529"
  - id: keras-two-copies
    match: ["Could not interpret optimizer identifier:...{tensorflow.python.keras.|<keras.optimizer}"]
    role: symptom
    cause: dependency-mismatch
    topic: keras
    text: The model and its optimizer come from two copies of Keras, the package and the one inside TensorFlow.
    fix: Import the layers, the model and the optimizer all from tensorflow.keras.
    source:
      - "https://github.com/qubvel/segmentation_models/issues/413"
      - "https://github.com/ECP-CANDLE/Benchmarks/issues/92"
  - id: keras-saved-by-3
    match: ["Unrecognized keyword arguments: [batch_shape"]
    role: symptom
    cause: dependency-mismatch
    topic: keras
    must: ["tensorflow>=2.16"]
    text: The model was saved by Keras 3, and Keras 2 loads it.
    fix: Save it again under the installed Keras.
    source:
      - "https://github.com/tensorflow/tensorflow/issues/64685"
      - "keras 3.3.3 wheel:keras/src/layers/core/input_layer.py"
  - id: onnx-newer
    match: ["Unsupported model IR version: {wanted:version}, max supported IR version: {most:version}"]
    cause: dependency-mismatch
    topic: onnxruntime
    install: [--upgrade, onnxruntime]
    text: The model has ONNX's format {wanted}, and this ONNX Runtime reads up to {most}.
    fix: If yours is onnxruntime-gpu, upgrade that. Or export the model with an older onnx.
    source: "https://github.com/microsoft/onnxruntime/issues/20559"
  - id: pyg-1-data
    match: ["object was created by an older version of PyG"]
    cause: dependency-mismatch
    topic: torch-geometric
    must: ["torch-geometric<2"]
    text: The data was saved by torch-geometric 1, or its class was written for that.
    fix: If the program made the data itself, move the data set's folder "processed" aside.
    source: "https://github.com/snap-stanford/pretrain-gnns/issues/67"
  - id: timm-configuration
    match: ["__init__() got an unexpected keyword argument pretrained_cfg"]
    role: symptom
    cause: dependency-mismatch
    topic: timm
    must: ["timm<=0.5.4"]
    text: timm passes pretrained_cfg to a model that was written for timm 0.5 or older.
    fix: Take that keyword out of kwargs in the function that makes the model.
    source: "https://github.com/ZK-Zhou/spikformer/issues/1"
  - id: hub-token
    match: ["hf_hub_download() got an unexpected keyword argument use_auth_token"]
    cause: dependency-mismatch
    topic: huggingface-hub
    must: ["huggingface-hub<1"]
    text: The code passes use_auth_token, which huggingface-hub takes only before 1.0.
    fix: Write token= in its place, or upgrade the package that passes it.
    source: "huggingface_hub 0.36.0 and 1.0.0 wheels, run"
  - id: keras-too-new
    match: ["cannot import name get_config from tensorflow.python.eager.context"]
    cause: dependency-mismatch
    topic: keras
    install: ["keras==2.3.1"]
    text: This Keras is newer than the installed TensorFlow[[ ({pkg_tensorflow})]].
    fix: Import from tensorflow.keras in place of keras, or upgrade TensorFlow.
    source: "https://github.com/eunjin93/SICR_BCI/issues/4"
