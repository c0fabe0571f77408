"""An agent loop with real providers, tools, MCP and skills. It replaces cliver-core."""

from . import mcp as mcp, presets as presets
from ._builtins import (
    discover_builtin_tools as discover_builtin_tools,
    execute_code as execute_code,
    grep_search as grep_search,
    list_directory as list_directory,
    read_file as read_file,
    run_shell_command as run_shell_command,
    todo_read as todo_read,
    todo_write as todo_write,
    web_fetch as web_fetch,
    write_file as write_file,
)
from ._messaging.errors import (
    BadReply as BadReply,
    CapabilityNotSupported as CapabilityNotSupported,
    MissingExtra as MissingExtra,
)
from ._messaging.events import (
    EventHandler as EventHandler,
    InferenceEvent as InferenceEvent,
    InferenceEventType as InferenceEventType,
    PipelineEvent as PipelineEvent,
    PipelineEventType as PipelineEventType,
    ToolEvent as ToolEvent,
    ToolEventType as ToolEventType,
)
from ._messaging.exchange import (
    CLIverMessageChunk as CLIverMessageChunk,
    CLIverRequest as CLIverRequest,
    CLIverResponse as CLIverResponse,
    EmbeddingsResult as EmbeddingsResult,
    RerankItem as RerankItem,
    StopReason as StopReason,
    ToolOutcome as ToolOutcome,
)
from ._messaging.media import (
    MediaContent as MediaContent,
    MediaType as MediaType,
    load_media_file as load_media_file,
    load_media_files as load_media_files,
)
from ._messaging.messages import (
    CLIverMessage as CLIverMessage,
    ToolCall as ToolCall,
    ToolCallChunk as ToolCallChunk,
    UsageInfo as UsageInfo,
)
from ._providers.anthropic import AnthropicProvider as AnthropicProvider
from ._providers.bindings import (
    PURPOSES as PURPOSES,
    ModelBinding as ModelBinding,
    ModelBindings as ModelBindings,
)
from ._providers.brands import (
    DeepSeekAnthropicProvider as DeepSeekAnthropicProvider,
    DeepSeekOpenAIProvider as DeepSeekOpenAIProvider,
    GLMAnthropicProvider as GLMAnthropicProvider,
    GLMProvider as GLMProvider,
    OllamaProvider as OllamaProvider,
    create_provider as create_provider,
    resolve_provider_class as resolve_provider_class,
)
from ._providers.capabilities import (
    embed as embed,
    generate_image as generate_image,
    generate_video as generate_video,
    rerank as rerank,
    text_to_speech as text_to_speech,
    transcribe_audio as transcribe_audio,
)
from ._providers.clients import (
    AssistantClient as AssistantClient,
    CandidateProvider as CandidateProvider,
    ChatClient as ChatClient,
)
from ._providers.media_jobs import MediaJob as MediaJob
from ._providers.minimax import MiniMaxAnthropicProvider as MiniMaxAnthropicProvider
from ._providers.openai import OpenAIProvider as OpenAIProvider
from ._providers.provider import BrandSDK as BrandSDK, Provider as Provider
from ._providers.seedance import SeedanceProvider as SeedanceProvider
from ._providers.transports import (
    API_KEY_ENV as API_KEY_ENV,
    registered_adapters as registered_adapters,
    resolve_brand_sdk as resolve_brand_sdk,
)
from ._running.core import AgentCore as AgentCore
from ._running.opening import CandidateSelector as CandidateSelector, ToolSelector as ToolSelector
from ._running.pipeline import (
    FailurePolicy as FailurePolicy,
    InputBuilder as InputBuilder,
    PipelineContext as PipelineContext,
    PipelineResult as PipelineResult,
    PipelineStep as PipelineStep,
    SkillPipeline as SkillPipeline,
    StepOutput as StepOutput,
    StepResult as StepResult,
    StepRunner as StepRunner,
    StepRunResult as StepRunResult,
)
from ._skills import (
    ACTIVATE_SKILL_TOOL as ACTIVATE_SKILL_TOOL,
    DEFAULT_SEARCH_LIMIT as DEFAULT_SEARCH_LIMIT,
    FIND_SKILLS_TOOL as FIND_SKILLS_TOOL,
    MAX_LISTED_SKILL_FILES as MAX_LISTED_SKILL_FILES,
    MAX_SEARCH_LIMIT as MAX_SEARCH_LIMIT,
    MAX_SKILL_FILE_BYTES as MAX_SKILL_FILE_BYTES,
    READ_SKILL_FILE_TOOL as READ_SKILL_FILE_TOOL,
    SKILL_TOOL_NAMES as SKILL_TOOL_NAMES,
    Skill as Skill,
    SkillError as SkillError,
    SkillManager as SkillManager,
    SkillNotFoundError as SkillNotFoundError,
    SkillRunState as SkillRunState,
    SkillSearch as SkillSearch,
    SkillSelector as SkillSelector,
    SkillValidationResult as SkillValidationResult,
    format_skill_body as format_skill_body,
    format_skill_catalog as format_skill_catalog,
    lexical_skill_search as lexical_skill_search,
    make_activate_skill_tool as make_activate_skill_tool,
    make_find_skills_tool as make_find_skills_tool,
    make_read_skill_file_tool as make_read_skill_file_tool,
    validate_skill as validate_skill,
    validate_skill_name as validate_skill_name,
)
from ._tools.policy import (
    SAFE_ENV_VARS as SAFE_ENV_VARS,
    Decision as Decision,
    DecisionAction as DecisionAction,
    EnvSpec as EnvSpec,
    ExecutionPolicy as ExecutionPolicy,
    PermissionCallback as PermissionCallback,
    ToolCallContext as ToolCallContext,
    ToolCategory as ToolCategory,
    current_policy as current_policy,
    policy_scope as policy_scope,
    scope_violation as scope_violation,
)
from ._tools.tool import CLIverTool as CLIverTool, ToolRegistry as ToolRegistry, tool as tool
from .mcp import (
    MCPClient as MCPClient,
    MCPDiscoveryProblem as MCPDiscoveryProblem,
    MCPDiscoveryResult as MCPDiscoveryResult,
    MCPServerProvenance as MCPServerProvenance,
    discover_mcp_servers as discover_mcp_servers,
)
